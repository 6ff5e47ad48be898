// What the browser tests of Watch share.
import { test as base, expect } from "@playwright/test";

/** A test that also fails on any error in the page. */
export const test = base.extend({
  page: async ({ page }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.stack));
    await use(page);
    expect(errors).toEqual([]);
  },
});

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

export const linkTo = ({ info, edges }, rest = "") =>
  `./#info=${info.join("")}&edges=${edges.map((edge) => edge.join("-"))}${rest}`;

export async function open(page, address = "./") {
  await page.goto(address);
  await expect(page.getByRole("main")).toBeVisible();
}

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const node = (page, number) => page.locator(`.pasture [data-node="${number}"]`);
export const call = (page, number) => page.locator(`[data-call="${number}"]`);
export const narration = (page) => page.locator(".narration");
export const stepField = (page) => page.getByRole("textbox", { name: "Step", exact: true });
export const counter = (page, name) => page.locator(`[data-counter=${name}]`);
export const treeSource = (page) => page.locator(".tree-source code");

export const expectStep = (page, step) =>
  expect(page.getByRole("slider")).toHaveAttribute("aria-valuenow", String(step));

export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}
