import { createRequire } from "node:module";
import "sheep-and-wolves";
import { writeLink } from "../../www/state/link.js";

export const visit = (page, link) => page.goto(`./${writeLink(link)}`);

export async function violations(page) {
  await page.addScriptTag({ path: createRequire(import.meta.url).resolve("axe-core/axe.min.js") });
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  const { violations } = await page.evaluate((runOnly) => axe.run({ runOnly }), tags);
  return violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target)}`);
}
