// Pictures of one size as a GIF that loops. Each frame holds only what differs from the one before.
// @ts-expect-error It comes without types.
import { GIFEncoder, nearestColorIndex, quantize } from "gifenc";

/** A frame's commonest colours are kept exactly, or a flat area would show where it was redrawn. */
const EXACT_COLOURS = 64;
const UNCHANGED = 255;

/** @param {number} pixel */
const rgbOf = (pixel) => [pixel & 255, (pixel >> 8) & 255, (pixel >> 16) & 255];

/**
 * @param {Map<number, number>} counts How often each pixel value comes.
 * @returns {number[][]}
 */
function paletteFor(counts) {
  const colours = [...counts].sort((a, b) => b[1] - a[1]).map(([pixel]) => pixel);
  const rest = new Uint8Array(Uint32Array.from(colours.slice(EXACT_COLOURS)).buffer);
  const blended = rest.length > 0 ? quantize(rest, UNCHANGED - EXACT_COLOURS) : [];
  return [...colours.slice(0, EXACT_COLOURS).map(rgbOf), ...blended];
}

export class GifWriter {
  #encoder = GIFEncoder();
  /** @type {Uint32Array | undefined} */
  #before;

  /**
   * @param {ImageData} image Opaque.
   * @param {number} ms How long it shows.
   */
  add({ data, width, height }, ms) {
    const [pixels, before] = [new Uint32Array(data.buffer), this.#before];
    this.#before = pixels;
    /** @type {Map<number, number>} */
    const counts = new Map();
    for (let at = 0; at < pixels.length; at++) {
      if (pixels[at] !== before?.[at]) counts.set(pixels[at], (counts.get(pixels[at]) ?? 0) + 1);
    }
    const colours = paletteFor(counts);
    const indexOf = new Map(
      [...counts.keys()].map((pixel) => [pixel, nearestColorIndex(colours, rgbOf(pixel))]),
    );
    const indices = new Uint8Array(pixels.length).fill(UNCHANGED);
    for (let at = 0; at < pixels.length; at++) {
      if (pixels[at] !== before?.[at]) indices[at] = indexOf.get(pixels[at]);
    }
    this.#encoder.writeFrame(indices, width, height, {
      palette: Array.from({ length: UNCHANGED + 1 }, (_, index) => colours[index] ?? [0, 0, 0]),
      delay: ms,
      transparent: before !== undefined,
      transparentIndex: UNCHANGED,
      // The next frame is drawn over this one.
      dispose: 1,
    });
  }

  finish() {
    this.#encoder.finish();
    return new Blob([this.#encoder.bytes()], { type: "image/gif" });
  }
}
