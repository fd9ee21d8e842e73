// Checking an answer that was worked out elsewhere.

import { engine } from "../../engine/instance.js";
import type { Model } from "../../engine/model.js";
import { message } from "../../messages/message.js";

/** Resolves to whether the answer could be read. The verdict is in the status. */
export async function review(model: Model, answer: Blob | string): Promise<boolean> {
  const [file, largest] = [new Blob([answer]), engine().largestFile()];
  if (file.size > largest) {
    model.refuse(message("file-too-large", { megabytes: largest / 2 ** 20 }));
    return false;
  }
  const bytes = await file.arrayBuffer().catch(() => model.refuse(message("file-unreadable")));
  if (!bytes) return false;
  const isRead = model.change((board) => board.review(new Uint8Array(bytes)));
  if (isRead) model.dismiss();
  return isRead;
}
