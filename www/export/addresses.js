// Links and snippets, for other people's screens.
import { writeLink } from "../state/link.js";

/** @import { Link } from "../state/link.js" */

const PLAYER_SIZES = { alone: { width: 640, height: 480 }, withPanel: { width: 880, height: 560 } };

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
 * @param {boolean} [hasPanel]
 */
export function iframeSnippet(address, title, hasPanel) {
  const { width, height } = PLAYER_SIZES[hasPanel ? "withPanel" : "alone"];
  const look = `width="${width}" height="${height}" style="max-width: 100%; border: 0" loading="lazy"`;
  return `<iframe src="${attribute(address)}" title="${attribute(title)}" ${look}></iframe>`;
}

/**
 * A picture that links to an address. Entities keep the title as text, since a backslash does not
 * in every Markdown, nor in the templates that blogs run first.
 * @param {{ name: string, title: string, address: string }} picture
 */
export function markdownSnippet({ name, title, address }) {
  const text = title
    .replace(/\s+/g, " ")
    .replace(/[[\]\\<>&`*_~|${}"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  const target = address.replace(/[()]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`);
  return `[![${text}](${name})](${target})`;
}

/**
 * A link to another place in the same run.
 * @param {Link} link
 * @param {Pick<Link, "step" | "route">} place
 * @returns {Link}
 */
export function movedTo(link, place) {
  // A lesson's page may come with a line or the route, so there their absence has to be said.
  const none = link.lesson ? 0 : undefined;
  return { ...link, line: none, route: none, frame: undefined, mode: undefined, ...place };
}
