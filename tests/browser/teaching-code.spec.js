// A learner's own run, in what a teacher shows it with.
import { readFile } from "node:fs/promises";
import { expect } from "@playwright/test";
import { packSource } from "../../www/check/packed-source.js";
import { press, visit } from "../support/exchange.js";
import { button, narration, test } from "../support/watch.js";

const WRONG = `function solution(info, edges) {
  let best = 0; // </text><b>&\u0001
  function dfs(node, sheep, wolves, canGo) {
    if (info[node] === 0) sheep++;
    else wolves++;
    if (wolves > sheep) return;
    best = Math.max(best, sheep);
    console.log("at", node);
    const next = [...canGo, ...edges.filter(([parent]) => parent === node).map(([, child]) => child)];
    for (const move of next) dfs(move, sheep, wolves, next.filter((other) => other !== move));
  }
  dfs(0, 0, 0, []);
  return best;
}`;

async function openFault(page) {
  await visit(page, `#info=010&edges=0-1,1-2&code=javascript&source=${await packSource(WRONG)}`);
  await press(page, "Run this code");
  await press(page, "Show the fault");
  await expect(narration(page)).toContainText(/line 6/i);
}

test("Present shows the code, its fault and its prints", async ({ page }) => {
  await openFault(page);
  for (const name of ["Present", "Code", "Call stack"]) await press(page, name);
  await expect(page.locator(".stage .faulty")).toContainText("wolves > sheep");
  await expect(page.locator(".stage .outcome")).toContainText("Returns 2, but the answer is 1.");
  await expect(page.getByRole("group", { name: "Printed" })).toContainText("at 0");
});

test("a picture has the code as text and the fault as its caption, and a player waits to run it", async ({
  page,
}) => {
  await openFault(page);
  const caption = (await narration(page).textContent()).trim();
  await press(page, "Share");
  await expect(page.getByLabel("The GIF's panels")).toHaveValue("With the code");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    press(page, "With the code: save as SVG"),
  ]);
  const texts = await page.evaluate(
    (svg) =>
      [...new DOMParser().parseFromString(svg, "image/svg+xml").querySelectorAll("text")].map(
        (text) => text.textContent,
      ),
    await readFile(await download.path(), "utf8"),
  );
  expect(texts).toContain("  let best = 0; // </text><b>& ");
  expect(texts.join("")).toContain(caption);
  await expect(page.getByRole("textbox", { name: "Markdown" })).toHaveValue(/source=/);

  await page.getByLabel("Loop over steps").check();
  const last = await page.getByLabel("Last step of the loop").inputValue();
  const preview = page.getByRole("link", { name: "Preview" });
  await expect(preview).toHaveAttribute("href", /loop=/);
  await visit(page, new URL(await preview.getAttribute("href")).hash);
  await expect(page.locator(".player .listing")).toContainText("wolves > sheep");
  await press(page, "Run this code");
  await expect(page.getByRole("slider")).toHaveAttribute("max", last);
  await expect(button(page, "Pause")).toBeVisible();
});
