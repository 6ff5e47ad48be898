import { expect, test } from "@playwright/test";

const OLDER_BROWSERS = {
  "a browser without :has": () => {
    const { supports } = CSS;
    CSS.supports = (...query) => !query[0].includes(":has") && supports(...query);
  },
  "a browser without lookbehind": () => {
    window.RegExp = new Proxy(RegExp, {
      apply: (make, _this, [pattern, flags]) => make(String(pattern).replace("(?<=", "(?"), flags),
    });
  },
};

for (const [name, age] of Object.entries(OLDER_BROWSERS)) {
  test(`${name} gets a message in both languages, and no half-working page`, async ({ page }) => {
    await page.addInitScript(age);
    await page.goto("./", { waitUntil: "networkidle" });
    await expect(page.getByRole("alert")).toContainText(/브라우저가 오래되어.*too old.*Firefox 121/s);
    await expect(page.getByRole("alert")).toBeInViewport({ ratio: 1 });
    await expect(page.locator("#app")).toBeEmpty();
  });
}

test("a current browser gets the page and no message", async ({ page }) => {
  await page.goto("./");
  await expect(page.locator(".watch")).toBeVisible();
  await expect(page.locator("#too-old")).toBeHidden();
});
