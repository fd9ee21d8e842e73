// Reads the pixels of a decoded picture, on the main thread or in a worker.

import type { Size } from "../../build/wasm/glue.js";

/** Safari on a phone has no larger canvas, and tracing shrinks a picture much further anyway. */
const MOST_CANVAS_PIXELS = 16_000_000;

/** The size at which `pixelsOf` gives a picture. */
export function pixelSizeOf({ width, height }: ImageBitmap): Size {
  const scale = Math.min(1, Math.sqrt(MOST_CANVAS_PIXELS / (width * height)));
  return { width: Math.ceil(width * scale), height: Math.ceil(height * scale) };
}

export function pixelsOf(bitmap: ImageBitmap): ImageData {
  const { width, height } = pixelSizeOf(bitmap);
  return resampled(bitmap, width, height);
}

export function resampled(bitmap: ImageBitmap, width: number, height: number): ImageData {
  const context = new OffscreenCanvas(width, height).getContext("2d", {
    willReadFrequently: true,
  }) as OffscreenCanvasRenderingContext2D;
  context.imageSmoothingQuality = "medium";
  context.drawImage(bitmap, 0, 0, width, height);
  return context.getImageData(0, 0, width, height);
}
