// Makes the READMEs' GIFs as a user would: checks a wrong solution in dist/, opens its fault, and saves from Share.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import * as enCheck from "../../www/texts/en/check.js";
import * as en from "../../www/texts/en/index.js";
import * as enSharing from "../../www/texts/en/sharing.js";
import * as koCheck from "../../www/texts/ko/check.js";
import * as ko from "../../www/texts/ko/index.js";
import * as koSharing from "../../www/texts/ko/sharing.js";
import { withPage } from "../bench/browser.js";
import { ROOT } from "../run.js";

/** How many steps lead up to the fault. */
const STEPS = 24;
const SOLUTION = readFileSync(new URL("solution.py", import.meta.url), "utf8");
const GIFS = [
  { lang: "en", file: "fault.gif", t: { ...en, ...enCheck, ...enSharing } },
  { lang: "ko", file: "fault.ko.gif", t: { ...ko, ...koCheck, ...koSharing } },
];

for (const { lang, file, t } of GIFS) {
  await withPage(async (page, address) => {
    page.setDefaultTimeout(120_000);
    /** @param {string} name */
    const press = (name) => page.getByRole("button", { name, exact: true }).click();
    await page.goto(`${address}#mode=check&lang=${lang}`);
    await page.locator(".cm-content").fill(SOLUTION);
    await page.keyboard.press("ControlOrMeta+Enter");
    await press(t.check.watchFault);
    await page.locator(".listing .faulty").waitFor();

    await press(t.share.title);
    const fault = Number(await page.getByLabel(t.sharing.filmRange.to).inputValue());
    await page.getByLabel(t.sharing.filmRange.from).fill(`${Math.max(0, fault - STEPS)}`);
    await page.getByLabel(t.sharing.speed).selectOption(t.controls.stepsPerSecond(2));
    const [download] = await Promise.all([page.waitForEvent("download"), press(t.sharing.saveGif)]);
    await download.saveAs(join(ROOT, "docs", file));
  });
  console.log(`docs/${file}`);
}
