// For languages that nothing here can run: a few trees that between them break most wrong solutions.
import { namedCases } from "../core/cases.js";

/** Smallest first, and without the official examples, which the judge has already. */
export const tellingCases = () =>
  namedCases()
    .filter(({ id }) => !id.startsWith("example"))
    .sort((a, b) => a.info.length - b.info.length || a.calls - b.calls);
