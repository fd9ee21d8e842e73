// Loads the board that the host asked for: from an address, or from text.

import type { Options } from "../../build/wasm/glue.js";
import { refusal } from "../engine/errors.js";
import { engine } from "../engine/instance.js";
import type { Opener } from "../engine/opener.js";
import { gapOf } from "../engine/options.js";
import { message } from "../messages/message.js";
import type { InnerText } from "./inner-text.js";
import type { GridProofAttributes } from "./interface.js";
import { isOn, openingOf } from "./settings.js";

export type Source = InnerText | { src: string };

const DATA_ADDRESS = "data:,";

/** A `data:` address is decoded here, since a content security policy may forbid fetching it. */
export function sourceAt(src: string): Source {
  if (!src.startsWith(DATA_ADDRESS)) return { src };
  try {
    return { text: decodeURIComponent(src.slice(DATA_ADDRESS.length)) };
  } catch {
    // The address has a lone percent sign, which `fetch` accepts.
    return { src };
  }
}

/** Short text is open before this returns. Whatever goes wrong is reported to the model. */
export async function load(
  opener: Opener,
  source: Source,
  attributes: GridProofAttributes,
  signal: AbortSignal,
): Promise<void> {
  const { model } = opener;
  opener.options = { pieces: isOn(attributes.pieces), matchCase: isOn(attributes.matchCase) };
  // `wrap`, `layer`, `nameProperty` and `gap` apply only to the host's file, not to one that the user brings.
  const [layer, nameProperty] = [attributes.layer || null, attributes.nameProperty || null];
  const options: Options = {
    ...opener.options,
    layer,
    nameProperty,
    gap: gapOf(attributes.gap),
    wrap: isOn(attributes.wrap),
  };
  const size = attributes.size ? String(attributes.size) : null;
  if (size) {
    options.size = model.ask(() => engine().parseSize(size), { name: message("size-attribute") });
    if (!options.size) return;
  }
  const how = { options, opening: openingOf(attributes), fresh: true };
  signal.addEventListener("abort", () => model.jobs.cancel("load"));

  if ("text" in source) {
    const { text, problem, advice } = source;
    if (problem) model.refuse(problem);
    else if (text.trim()) await opener.open(text, { ...how, advice });
    else opener.blank(options);
    return;
  }
  const name = source.src;
  try {
    await opener.open(await fetchBoard(name, signal), { ...how, name });
  } catch (error) {
    if (!signal.aborted) model.report(error, { name });
  }
}

async function fetchBoard(src: string, signal: AbortSignal): Promise<Blob> {
  try {
    const response = await fetch(src, { signal });
    if (response.ok) return await response.blob();
    throw refusal(message("fetch-status", { status: String(response.status) }));
  } catch (error) {
    if (!(error instanceof TypeError)) throw error;
    throw refusal(
      location.protocol === "file:" && !/^https?:/i.test(src)
        ? message("fetch-from-disk")
        : message("fetch-failed"),
    );
  }
}
