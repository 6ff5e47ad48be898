// Check mode, as the browser tests use it.
import { expect } from "@playwright/test";
import { button } from "./watch.js";

export const WHOLE_CHECK = { timeout: 90_000 };

export const editor = (page) => page.getByRole("textbox", { name: "Your solution" });
export const report = (page) => page.locator(".report");

export async function openCheck(page) {
  await page.goto("./");
  await button(page, "Check my code").click();
  await expect(editor(page)).toBeVisible();
}

export async function type(page, source) {
  await editor(page).press("ControlOrMeta+a");
  await paste(editor(page), source);
}

export const paste = (target, text) =>
  target.evaluate((element, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    element.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, text);

export async function check(page, source, verdict) {
  await type(page, source);
  await button(page, "Check").click();
  await expect(page.locator(".verdict")).toHaveText(verdict, WHOLE_CHECK);
}

export async function treeIn(holder) {
  const [info, edges, expected] = (await holder.locator(".test-case code").allTextContents()).map(JSON.parse);
  return { info, edges, expected };
}
