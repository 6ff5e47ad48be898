// What the oldest browsers lack, by MDN's compatibility data.
import { createRequire } from "node:module";
import { OLDEST_BROWSERS } from "../../scripts/oldest-browsers.js";

export const compat = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** @param {string} version Such as "16.4" or "≤18". */
const rank = (version) => {
  const [major, minor = 0] = version.replace("≤", "").split(".").map(Number);
  return major * 100 + minor;
};

/** Whether one of the oldest browsers lacks a feature. A prefix counts only where the build adds it. */
export function isTooNew(feature, { prefixed = false } = {}) {
  if (!feature?.__compat) return false;
  return Object.entries(OLDEST_BROWSERS).some(([browser, oldest]) => {
    const support = [feature.__compat.support[browser === "ios" ? "safari_ios" : browser]].flat();
    return !support.some(
      ({ version_added: added, version_removed: removed, flags, prefix, alternative_name: renamed }) =>
        added &&
        rank(added) <= rank(oldest) &&
        !(removed && rank(removed) <= rank(oldest)) &&
        !flags &&
        !renamed &&
        (prefixed || !prefix),
    );
  });
}

/** Every `[name, feature]` at or below a branch of the data. */
export const featuresIn = (branch) =>
  Object.entries(branch)
    .filter(([name]) => name !== "__compat")
    .flatMap(([name, feature]) => [[name, feature], ...featuresIn(feature)]);
