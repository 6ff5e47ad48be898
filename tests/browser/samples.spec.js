// The sample solutions in Python and JavaScript, one after another in one tab, as a learner would.
import { test as base, expect } from "@playwright/test";
import { check, openCheck, report, treeIn } from "../support/check.js";
import { naiveAnswer, SAMPLES } from "../support/solutions.js";
import { button } from "../support/watch.js";

const VERDICTS = { passed: "Passed", wrong: "Wrong answer", crashed: "Crashed", slow: "Slow" };

const test = base.extend({
  tab: [
    async ({ browser }, use, { project }) => {
      const { baseURL, locale, viewport } = project.use;
      const page = await browser.newPage({ baseURL, locale, viewport });
      await openCheck(page);
      await use(page);
      await page.close();
    },
    { scope: "worker" },
  ],
});

for (const { name, extension, source, verdict, details } of SAMPLES) {
  if (![".py", ".js"].includes(extension) || name === "crashed/memory.js") continue;

  test(`sample ${name}`, async ({ tab: page }) => {
    await check(page, source, details.cause === "endless" ? "Does not finish" : VERDICTS[verdict]);
    expect(await page.pageErrors()).toEqual([]);

    if (verdict === "passed") await expect(report(page)).toContainText(/Correct on all [\d,]+ trees/);
    if (details.line) await expect(button(page, `Line ${details.line}`)).toBeVisible();
    if (details.printed) await expect(page.locator(".printed")).toHaveText(details.printed);
    if (details.got !== undefined) await expect(report(page)).toContainText(`returned ${details.got}.`);
    if (verdict === "passed" || details.info === null) return;
    const tree = await treeIn(report(page));
    expect(tree.expected).toBe(naiveAnswer(tree));
    if (details.info) expect(tree.info).toEqual(details.info);
    expect(tree.info.length).toBeLessThanOrEqual(details.nodes ?? details.atMost ?? 6);
  });
}
