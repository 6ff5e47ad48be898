// A stamp records the files that a build step read and wrote, so that it is not repeated for nothing.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";

/**
 * By content, since a checkout or a copy changes the times of files.
 * @param {string[]} files
 * @param {string} settings
 */
function hashOf(files, settings) {
  const hash = createHash("sha256").update(settings);
  for (const file of files) hash.update(`\0${file}\0`).update(existsSync(file) ? readFileSync(file) : "\0");
  return hash.digest("hex");
}

/**
 * @param {string} stamp Its path.
 * @param {string[]} files
 * @param {string} settings Whatever else the result depends on.
 */
export function writeStamp(stamp, files, settings) {
  mkdirSync(dirname(stamp), { recursive: true });
  writeFileSync(stamp, [hashOf(files, settings), ...files].join("\n"));
}

/**
 * @param {string} stamp
 * @param {string} settings
 */
export function isFresh(stamp, settings) {
  if (!existsSync(stamp)) return false;
  const [hash, ...files] = readFileSync(stamp, "utf8").split("\n");
  return hash === hashOf(files, settings);
}

/**
 * The sources in one of Cargo's `.d` files, which escape a space in a path with a backslash.
 * @param {string} rule
 */
export function sourcesIn(rule) {
  const [, ...sources] = rule.trim().split(/(?<!\\) /);
  return sources.map((path) => path.replaceAll("\\ ", " "));
}
