import { packSource } from "../../www/check/packed-source.js";
import { writeLink } from "../../www/state/link.js";
import { USUAL_ADDRESS } from "../address.js";

/**
 * The address that opens a diagnosis's moment in the page that the command serves.
 * @param {import("../../www/check/result.js").Result} result
 * @param {string} source
 */
export async function linkToFault({ info, edges, diagnosis, language }, source) {
  if (!info || !edges || !diagnosis) return undefined;
  const code = /** @type {import("../../www/core/languages.js").Language} */ (language);
  const link = { tree: { info, edges }, step: diagnosis.step, code, source: await packSource(source) };
  return USUAL_ADDRESS + writeLink(link);
}
