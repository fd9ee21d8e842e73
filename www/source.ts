// Loads the board that the host asked for: from an address, or from text.

import type { Options } from "../build/wasm/glue.js";
import { engine } from "./engine.js";
import { inputError } from "./errors.js";
import type { InnerText } from "./inner-text.js";
import type { GridProofAttributes } from "./interface.js";
import type { Model } from "./model.js";
import { isOn, stateOf } from "./settings.js";

export type Source = InnerText | { src: string };

const DATA_ADDRESS = "data:,";

/** A `data:` address is decoded here, since a content security policy may forbid fetching it. */
export function sourceAt(src: string): Source {
  if (!src.startsWith(DATA_ADDRESS)) return { src };
  try {
    return { text: decodeURIComponent(src.slice(DATA_ADDRESS.length)) };
  } catch {
    // A lone percent sign, which fetching takes as it is.
    return { src };
  }
}

/** Short text is open before this returns. Whatever goes wrong is reported to the model. */
export async function load(
  model: Model,
  source: Source,
  attributes: GridProofAttributes,
  signal: AbortSignal,
): Promise<void> {
  model.options = { pieces: isOn(attributes.pieces), matchCase: isOn(attributes.matchCase) };
  const options: Options = { ...model.options };
  const size = attributes.size ? String(attributes.size) : null;
  if (size) {
    options.size = model.ask(() => engine().parseSize(size), "The size attribute");
    if (!options.size) return;
  }
  const opening = { options, state: stateOf(attributes), fresh: true };
  signal.addEventListener("abort", () => model.loading?.controller.abort());

  if ("text" in source) {
    const { text, problem, advice } = source;
    if (problem) model.report(inputError(problem));
    else if (text.trim()) await model.open(text, { ...opening, advice });
    else model.blank(size);
    return;
  }
  const name = source.src;
  try {
    await model.open(await fetchBoard(name, signal), { ...opening, name });
  } catch (error) {
    if (!signal.aborted) model.report(error, name);
  }
}

async function fetchBoard(src: string, signal: AbortSignal): Promise<Blob> {
  try {
    const response = await fetch(src, { signal });
    if (response.ok) return await response.blob();
    throw inputError(`The server answered with error ${response.status}.`);
  } catch (error) {
    if (!(error instanceof TypeError)) throw error;
    throw inputError(
      location.protocol === "file:" && !/^https?:/i.test(src)
        ? "A page opened from disk may not read other files. Put the board inside the element."
        : "It can't be fetched. The network is down, or this page or that server doesn't allow it.",
    );
  }
}
