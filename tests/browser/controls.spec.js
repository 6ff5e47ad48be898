import { expect } from "@playwright/test";
import { expectTree, paste, SMALL } from "../support/exchange.js";
import { button, centreOf, expectStep, node, open, PHONE, test, treeSource } from "../support/watch.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

/** The controls and verdicts whose visible part meets the notice. */
const coveredBy = (notice) => {
  const meet = (a, b) =>
    a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
  const box = notice.getBoundingClientRect();
  const scope = notice.closest("dialog") ?? document;
  const isUnclipped = (element) => {
    const clip = element.closest("main, .dialog-body");
    return !clip || meet(clip.getBoundingClientRect(), box);
  };
  return [...scope.querySelectorAll("button, summary, select, input, .pasture, [role=slider], .report")]
    .filter((element) => !notice.contains(element) && element.checkVisibility() && isUnclipped(element))
    .filter((element) => meet(element.getBoundingClientRect(), box))
    .map((element) => element.outerHTML.slice(0, 80));
};

test("a notice covers no control, at any size or in any mode", async ({ page }) => {
  await open(page);
  await paste(page, SMALL);
  await expectTree(page, SMALL);
  for (const mode of ["watch", "play", "check"]) {
    await page.goto(`./#info=00&edges=0-1&mode=${mode}`);
    await expect(page.locator(`.${mode}`)).toBeVisible();
    for (const [width, height] of [
      [1366, 768],
      [820, 1180],
      [360, 620],
      [320, 568],
      [740, 360],
    ]) {
      await page.setViewportSize({ width, height });
      await expect(page.locator(".header .menu")).toHaveCount(width < 1100 ? 1 : 0);
      await expect(page.locator(".notice")).toBeInViewport({ ratio: 1 });
      expect(await page.locator(".notice").evaluate(coveredBy), `${mode} at ${width}`).toEqual([]);
    }
  }
});

test("a notice that is replaced leaves no timer to dismiss later ones", async ({ page }) => {
  await open(page);
  await page.evaluate(() => {
    const { setInterval, clearInterval } = window;
    window.timers = new Set();
    window.setInterval = (...args) => {
      const timer = setInterval(...args);
      window.timers.add(timer);
      return timer;
    };
    window.clearInterval = (timer) => window.timers.delete(timer) && clearInterval(timer);
  });
  for (const number of [5, 3]) {
    await node(page, number).click();
    await expect(page.locator(".notice")).toContainText(`Node ${number}`);
  }
  await button(page, "Step forward").click();
  await expect(page.locator(".notice")).toHaveCount(0);
  expect(await page.evaluate(() => window.timers.size)).toBe(0);
});

test("a notice that offers something goes in the end too", async ({ page }) => {
  await page.clock.install();
  await open(page);
  await paste(page, SMALL);
  await expectTree(page, SMALL);
  await page.goto("./#info=00&edges=0-1");
  await expect(button(page, "Back to my tree")).toBeVisible();
  await page.clock.fastForward(30_000);
  await expect(page.locator(".notice")).toHaveCount(0);
});

test("after the mouse has used a control, the keys still step and play", async ({ page }) => {
  await open(page);
  const picker = page.getByLabel("Strategy");
  await picker.click();
  await picker.selectOption("edges");
  await page.keyboard.press("Escape");
  await picker.focus();
  await page.keyboard.press("ArrowRight");
  await expectStep(page, 1);
  await expect(picker).toHaveValue("edges");

  await button(page, "Help").click();
  await button(page, "Close").click();
  await expect(button(page, "Help")).toBeFocused();
  await page.keyboard.press("Space");
  await expect(button(page, "Pause")).toBeVisible();
  await expect(page.getByRole("dialog")).toHaveCount(0);

  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("Space");
  await expect(page.locator("html")).toHaveAttribute("lang", "ko");
});

test("the focus outlives a lesson, Present and the sample button", async ({ page }) => {
  const expectFocus = () =>
    expect.poll(() => page.evaluate(() => document.activeElement.tagName)).not.toBe("BODY");
  await open(page, "./#lesson=greedy");
  await button(page, "Leave the lesson").press("Enter");
  await expect(page.locator(".lesson")).toHaveCount(0);
  await expectFocus();
  await button(page, "Present").press("Enter");
  await button(page, "Stop presenting").press("Enter");
  await expect(page.locator(".watch")).toBeVisible();
  await expectFocus();
  await button(page, "Check my code").click();
  await page
    .getByRole("button", { name: /sample|example/i })
    .first()
    .press("Enter");
  await expect(page.locator(".cm-content")).toContainText("solution");
  await expectFocus();
});

test("a wheel that turns before the gestures have been fetched still zooms", async ({ page }) => {
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await page.route("**/gestures-*.js", (route) => held.then(() => route.continue()));
  await open(page);
  await node(page, 0).hover();
  const { width } = await node(page, 0).boundingBox();
  await page.mouse.wheel(0, -500);
  await page.evaluate(() => new Promise(requestAnimationFrame));
  release();
  await expect.poll(async () => (await node(page, 0).boundingBox()).width).toBeGreaterThan(width * 1.5);
});

test("Go to call takes Enter on the number that it shows", async ({ page }) => {
  await open(page, "./#step=3");
  await page.getByLabel("Jump", { exact: true }).click();
  await page.getByLabel("Go to call").press("Enter");
  await expectStep(page, 2);
});

test("a paste over a draft that starts with a comment stays in the editor", async ({ page }) => {
  await open(page, "./#mode=check");
  await page.locator(".cm-content").click();
  for (const text of [
    "# first\ndef solution(info, edges):\n    return 1",
    "x = 2",
    `# third\nsolution(${SMALL})`,
  ]) {
    await page.keyboard.press("ControlOrMeta+A");
    await page.evaluate((pasted) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", pasted);
      const target = document.querySelector(".cm-line span") ?? document.querySelector(".cm-line");
      target.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
    }, text);
    await expect(page.locator(".cm-content")).toContainText(text.split("\n")[0]);
  }
  await button(page, "Paste").click();
  await expect(page.locator("#paste-text")).toHaveValue("");
  await expect(page.locator(".check")).toBeAttached();
});

test("mended text takes the place of a broken paste, and a piece goes where it is marked", async ({
  page,
}) => {
  const box = page.locator("#paste-text");
  await open(page);
  for (const mended of [SMALL, "2"]) {
    await paste(page, "[0,0,1], [[0,1],[0,-2]]");
    await expect(box).toBeFocused();
    await paste(page, mended);
    await expect(box).toHaveValue(SMALL);
    await button(page, "Close").click();
    await expect(box).toHaveCount(0);
  }
});

for (const [device, options, twice] of [
  ["a mouse", {}, (page, point) => page.mouse.dblclick(...point, { delay: 40 })],
  [
    "a finger",
    PHONE,
    (page, point) => Promise.all([page.touchscreen.tap(...point), page.touchscreen.tap(...point)]),
  ],
]) {
  test.describe(`with ${device}`, () => {
    test.use(options);

    test("a double tap on Delete, or on a move, acts once", async ({ page }) => {
      await open(page, "./#info=0000&edges=0-1,1-2,2-3");
      await page.keyboard.press("e");
      await twice(page, await centreOf(button(page, "Delete")));
      await expect(treeSource(page)).toHaveText("[0,0,0], [[0,1],[1,2]]");
      await page.goto("./#info=0000&edges=0-1,1-2,2-3&mode=play");
      await twice(page, await centreOf(button(page, "Go to node 1, a sheep")));
      await expect(node(page, 1)).toHaveAccessibleName(/shepherd/);
      await expect(page.locator(".parade li")).toHaveText(["0", "1"]);
    });
  });
}

test.describe("on a small phone", () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 620 } });
  const isCut = (element) =>
    element.scrollWidth > element.clientWidth + 1 || element.scrollHeight > element.clientHeight + 1;

  test("what can be entered, and the best route, show whole", async ({ page }) => {
    const heap = Array.from({ length: 16 }, (_, at) => `${at >> 1}-${at + 1}`);
    await open(page, `./#info=${"0".repeat(17)}&edges=${heap}&step=15`);
    await expect(page.locator(".can-enter")).toContainText("8 9 10 11 12 13 14 15 16");
    for (const part of [".can-enter", ".flock-bar"])
      expect(await page.locator(part).evaluate(isCut)).toBe(false);
    await button(page, "Answer").tap();
    expect(await page.locator(".route").evaluate(isCut)).toBe(false);
  });

  for (const lang of ["en", "ko"]) {
    test(`lesson 2 shows the line and the variables that it talks about, in ${lang}`, async ({ page }) => {
      for (const [at, names] of ["can_go used rest", "used", "can_go used", "visited", "visited"].entries()) {
        await open(page, `./#lesson=copy-or-undo&page=${at + 1}&lang=${lang}`);
        await expect(page.locator(".lesson h2")).toContainText(`${at + 1}/`);
        for (const part of [
          ".listing [aria-current]",
          ".call-stack",
          ...names.split(" ").map((name) => `[data-name=${name}]`),
        ]) {
          await expect(page.locator(part), `${part} on page ${at + 1}`).toBeInViewport({ ratio: 0.95 });
        }
      }
    });
  }

  test("Play's best route opens on the tree", async ({ page }) => {
    await open(page);
    await button(page, "Code").tap();
    await button(page, "Play").tap();
    await node(page, 8).tap();
    await button(page, "Best route").tap();
    await expect(page.locator(".route")).toBeVisible();
  });

  test("at 320 px, Jump and its menu stay on the screen", async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await open(page);
    await page.getByLabel("Jump", { exact: true }).tap();
    for (const part of ["summary", ".menu-panel"]) {
      await expect(page.locator(`.controls ${part}`)).toBeInViewport({ ratio: 1 });
    }
  });
});
