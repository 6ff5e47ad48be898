// Turns one of the page's drawings into a file that needs nothing else.
import { html, render } from "lit-html";

/**
 * @typedef {object} Picture
 * @property {unknown} drawing An SVG template.
 * @property {import("../views/parts/viewport.js").Box} box
 * @property {string} background A CSS custom property.
 * @property {string} title
 */

const MARGIN = 12;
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
  if (element instanceof SVGTextElement) {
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
function frameOf({ box }) {
  const [width, height] = [box.width, box.height].map((length) => Math.ceil(length) + 2 * MARGIN);
  return { x: Math.floor(box.x) - MARGIN, y: Math.floor(box.y) - MARGIN, width, height };
}

/** @param {Picture} picture */
export function toSvg(picture) {
  const { x, y, width, height } = frameOf(picture);
  // Styles apply only within the document. Hidden, it costs no layout.
  const holder = document.body.appendChild(Object.assign(document.createElement("div"), { hidden: true }));
  try {
    render(
      html`<svg viewBox="${x} ${y} ${width} ${height}" width=${width} height=${height} role="img">
        <title>${picture.title}</title>
        <rect x=${x} y=${y} width=${width} height=${height} style="fill: var(${picture.background})" />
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
 * @returns {Promise<Blob>}
 */
export async function toPng(picture) {
  const { width, height } = frameOf(picture);
  const scale = Math.min(
    PNG_SCALE,
    PNG_LIMITS.side / Math.max(width, height),
    Math.sqrt(PNG_LIMITS.pixels / (width * height)),
  );
  const image = Object.assign(new Image(), { src: URL.createObjectURL(toSvg(picture)) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const canvas = new OffscreenCanvas(Math.floor(width * scale), Math.floor(height * scale));
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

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
