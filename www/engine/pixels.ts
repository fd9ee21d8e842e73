// From a decoded picture to its pixels. It works in a worker too.

/** Safari on a phone has no larger canvas, and tracing shrinks a picture much further anyway. */
const MOST_CANVAS_PIXELS = 16_000_000;

export function pixelsOf(bitmap: ImageBitmap): ImageData {
  const scale = Math.min(1, Math.sqrt(MOST_CANVAS_PIXELS / (bitmap.width * bitmap.height)));
  return resampled(bitmap, Math.ceil(bitmap.width * scale), Math.ceil(bitmap.height * scale));
}

export function resampled(bitmap: ImageBitmap, width: number, height: number): ImageData {
  const context = new OffscreenCanvas(width, height).getContext("2d", {
    willReadFrequently: true,
  }) as OffscreenCanvasRenderingContext2D;
  context.imageSmoothingQuality = "medium";
  context.drawImage(bitmap, 0, 0, width, height);
  return context.getImageData(0, 0, width, height);
}
