// Turns one of the page's drawings into a file that needs nothing else.
import { html, render } from "lit-html";

/**
 * @typedef {object} Picture
 * @property {unknown} drawing An SVG template.
 * @property {number} width
 * @property {number} height
 * @property {string} title
 */

const PNG_SCALE = 2;
/** The largest canvas that every current browser gives. */
const PNG_LIMITS = { side: 16_384, pixels: 16_000_000 };

/** Slide programs and image editors know attributes, but not nested CSS or custom properties. */
const INHERITED = [
  "fill",
  "stroke",
  "stroke-width",
  "stroke-dasharray",
  "stroke-linecap",
  "stroke-linejoin",
  "paint-order",
];
const OF_TEXT = ["font-family", "font-size", "font-weight", "text-anchor"];
const OF_THE_PAGE = /^(class|style|data-|aria-)/;

/**
 * A copy whose look is all in its attributes.
 * @param {SVGElement} element
 * @param {string[]} inherited Its parent's values of `INHERITED`.
 * @returns {Element | undefined} Nothing if it does not show.
 */
function standalone(element, inherited) {
  const style = getComputedStyle(element);
  const isInvisible = style.display === "none" || style.fill === "rgba(0, 0, 0, 0)";
  if (isInvisible && !(element instanceof SVGTitleElement)) return undefined;
  const copy = /** @type {Element} */ (element.cloneNode());
  for (const name of copy.getAttributeNames()) if (OF_THE_PAGE.test(name)) copy.removeAttribute(name);

  /** @param {string} css */
  const plain = (css) => css.replace(/(?<=\d)px/g, "");
  const values = INHERITED.map((name) => style.getPropertyValue(name));
  INHERITED.forEach((name, index) => {
    if (values[index] !== inherited[index]) copy.setAttribute(name, plain(values[index]));
  });
  if (style.opacity !== "1") copy.setAttribute("opacity", style.opacity);
  if (element.style.transform) copy.setAttribute("transform", plain(element.style.transform));
  if (element instanceof SVGTextContentElement) {
    for (const name of OF_TEXT) copy.setAttribute(name, plain(style.getPropertyValue(name)));
  }

  if (element.childElementCount === 0) copy.textContent = element.textContent;
  for (const child of element.children) {
    const shown = standalone(/** @type {SVGElement} */ (child), values);
    if (shown) copy.append(shown);
  }
  return copy;
}

/** @param {Picture} picture */
export function toSvg(picture) {
  const { width, height } = picture;
  // Styles apply only within the document. Hidden, it costs no layout.
  const holder = document.body.appendChild(Object.assign(document.createElement("div"), { hidden: true }));
  try {
    render(
      html`<svg viewBox="0 0 ${width} ${height}" width=${width} height=${height} role="img">
        <title>${picture.title}</title>
        ${picture.drawing}
      </svg>`,
      holder,
    );
    const copy = standalone(/** @type {SVGElement} */ (holder.firstElementChild), []);
    return new Blob([new XMLSerializer().serializeToString(/** @type {Element} */ (copy))], {
      type: "image/svg+xml",
    });
  } finally {
    holder.remove();
  }
}

/**
 * @param {Picture} picture
 * @param {number} scale
 */
export async function toCanvas(picture, scale) {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(toSvg(picture)) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const canvas = new OffscreenCanvas(Math.floor(picture.width * scale), Math.floor(picture.height * scale));
  const context = /** @type {OffscreenCanvasRenderingContext2D} */ (
    canvas.getContext("2d", { willReadFrequently: true })
  );
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return context;
}

/** @param {Picture} picture */
export async function toPng(picture) {
  const { width, height } = picture;
  const scale = Math.min(
    PNG_SCALE,
    PNG_LIMITS.side / Math.max(width, height),
    Math.sqrt(PNG_LIMITS.pixels / (width * height)),
  );
  return (await toCanvas(picture, scale)).canvas.convertToBlob();
}

/**
 * Unlike a blob's address, this means something to the app around a browser.
 * @param {Blob} blob
 * @returns {Promise<string>}
 */
export const dataUrlOf = (blob) =>
  new Promise((resolve, reject) => {
    const reader = Object.assign(new FileReader(), {
      onload: () => resolve(`${reader.result}`),
      onerror: reject,
    });
    reader.readAsDataURL(blob);
  });

const DOWNLOAD_GRACE_MS = 60_000;

/**
 * @param {Blob} blob
 * @param {string} name
 */
export function download(blob, name) {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_GRACE_MS);
}
