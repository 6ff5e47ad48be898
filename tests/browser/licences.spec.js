import { expect } from "@playwright/test";
import { button, open, test } from "../support/watch.js";

test("Help links to the licence notices", async ({ page }) => {
  await open(page);
  await button(page, "Help").click();
  const address = await page
    .getByRole("link", { name: "Open-source licences" })
    .evaluate((link) => link.href);
  expect(await (await page.request.get(address)).text()).toContain("Mozilla Public License");
});
