// Recognizes a picture's file, and has the browser decode it.

import { message } from "../messages/message.js";
import { refusal } from "./errors.js";
import { engine } from "./instance.js";

const SVG_TYPE = "image/svg+xml";
/** An SVG may begin with a declaration, a comment and a document type. */
const START_BYTES = 2048;
/** The longer side at which an SVG is drawn, whatever size it claims. */
const SVG_SIDE = 1600;

export async function isPicture(file: Blob): Promise<boolean> {
  const start = await startOf(file);
  return file.type.startsWith("image/") || isSvg(start) || engine().startsPicture(start);
}

/** Throws a refusal for a broken picture, and for one that is too large, before decoding that. */
export async function decodePicture(file: Blob): Promise<ImageBitmap> {
  const isDrawing = file.type === SVG_TYPE || isSvg(await startOf(file));
  // An <img> runs none of an SVG's scripts, fetches nothing for it, and tells a size before decoding.
  const image = await loaded(isDrawing ? new Blob([file], { type: SVG_TYPE }) : file);
  if (image && !isDrawing) engine().checkPictureSize(image.naturalWidth, image.naturalHeight);
  const bitmap = await (image && isDrawing ? drawn(image) : createImageBitmap(file)).catch(() => {
    throw refusal(message("picture-broken"));
  });
  engine().checkPictureSize(bitmap.width, bitmap.height);
  return bitmap;
}

/** The first bytes of a file. An unreadable file has none here; opening it as text reports the error. */
async function startOf(file: Blob): Promise<Uint8Array> {
  const start = file.slice(0, START_BYTES).arrayBuffer();
  return new Uint8Array(await start.catch(() => new ArrayBuffer(0)));
}

function isSvg(start: Uint8Array): boolean {
  return /^\s*(<[?!][^>]*>\s*)*<svg[\s>]/.test(new TextDecoder().decode(start));
}

/** Resolves to nothing if the file is broken, or if the host's security policy forbids such images. */
function loaded(file: Blob): Promise<HTMLImageElement | undefined> {
  const image = new Image();
  return new Promise<HTMLImageElement | undefined>((resolve) => {
    image.onload = () => resolve(image);
    image.onerror = () => resolve(undefined);
    image.src = URL.createObjectURL(file);
  }).finally(() => URL.revokeObjectURL(image.src));
}

async function drawn(svg: HTMLImageElement): Promise<ImageBitmap> {
  const [width, height] = [svg.naturalWidth || SVG_SIDE, svg.naturalHeight || SVG_SIDE];
  const scaled = (side: number): number => Math.ceil((side * SVG_SIDE) / Math.max(width, height));
  const canvas = new OffscreenCanvas(scaled(width), scaled(height));
  const context = canvas.getContext("2d", { willReadFrequently: true });
  context?.drawImage(svg, 0, 0, canvas.width, canvas.height);
  // Some browsers hide the pixels of an SVG that holds HTML. That must fail here, not in the worker.
  context?.getImageData(0, 0, 1, 1);
  return canvas.transferToImageBitmap();
}
