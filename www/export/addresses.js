// Links and the iframe snippet, for other people's screens.
import { writeLink } from "../state/link.js";

/** @import { Link } from "../state/link.js" */

const PLAYER_SIZE = { width: 640, height: 480 };

/**
 * @param {string} page The page's address. Its query, which can only be a tracker's, is left out.
 * @param {Link} link
 */
export function addressOf(page, link) {
  const { origin, pathname } = new URL(page);
  return origin + pathname + writeLink(link);
}

/** Whether only this computer can open the address. @param {string} page */
export const isLocal = (page) => /^(localhost|127(\.\d+){3}|\[::1\])$/.test(new URL(page).hostname);

/** @param {string} text */
const attribute = (text) => text.replaceAll("&", "&amp;").replaceAll('"', "&quot;").replaceAll("<", "&lt;");

/**
 * @param {string} address Of a link with `embed`.
 * @param {string} title
 */
export function iframeSnippet(address, title) {
  const { width, height } = PLAYER_SIZE;
  const look = `width="${width}" height="${height}" style="max-width: 100%; border: 0" loading="lazy"`;
  return `<iframe src="${attribute(address)}" title="${attribute(title)}" ${look}></iframe>`;
}
