import { expect } from "@playwright/test";
import { LESSONS } from "../../www/state/lessons.js";
import { tour as lessons } from "../../www/texts/en/tour.js";
import { button, narration, node, open, test } from "../support/watch.js";

const lessonText = (page) => page.locator(".lesson p");

const choices = (page) => page.locator(".lesson-choices button");
const reply = (page) => page.locator(".lesson-reply").first();

/** The right choice for each question, in the tour's order. */
const ANSWERS = {
  "go-back": ["Yes", "8", "{0, 1}"],
  "copy-or-undo": ["{0}"],
  greedy: ["No"],
  "two-billion": ["Yes"],
};

/** @param answer Deals with a question, given its right choice. */
async function finish(page, id, { answer, turn }) {
  const answers = [...ANSWERS[id]];
  for (const [at, { asks, at: place }] of LESSONS[id].pages.entries()) {
    if (asks) await answer(answers.shift());
    await expect(lessonText(page)).toHaveText(lessons.byId[id].pages[at]);
    if (place === "broken") {
      await expect(reply(page)).toContainText(/node|\{0/);
      await expect(page.locator(".listing .faulty")).toHaveCount(1);
    }
    if (place === "fixed") await expect(page.locator(".outcome")).toContainText("which is right");
    await expect(page.locator(".transport")).toBeInViewport({ ratio: 1 });
    await turn();
  }
}

for (const id of Object.keys(LESSONS)) {
  test(`${id} is finished on a small phone, with wrong answers`, async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 620 });
    await open(page, `./#lesson=${id}`);
    await finish(page, id, {
      async answer(right) {
        await choices(page)
          .filter({ hasNot: page.getByText(right, { exact: true }) })
          .last()
          .press("Enter");
        await expect(reply(page)).toContainText(/Not quite\.\s+\w+/);
      },
      turn: () => page.locator(".lesson .primary").click(),
    });
  });
}

test("the whole tour goes by a clicker, with right answers, and fetches no runtime", async ({ page }) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await open(page);
  await button(page, "Lessons").click();
  await page.getByRole("dialog").getByRole("button", { name: "Start the tour" }).click();
  for (const id of Object.keys(LESSONS)) {
    await finish(page, id, {
      async answer(right) {
        await expect(choices(page).first()).toBeVisible();
        await expect(narration(page)).toBeHidden();
        await page.locator(".lesson-choices").getByRole("button", { name: right, exact: true }).click();
        await expect(reply(page)).toContainText("Right.");
      },
      turn: () => page.keyboard.press("PageDown"),
    });
  }
  await expect(page.getByRole("alert")).toContainText("That was the tour");
  await page.keyboard.press("PageUp");
  await expect(lessonText(page)).toHaveText(lessons.byId["two-billion"].pages.at(-1));
  expect(fetched.filter((url) => /pyodide|python_stdlib|clang/.test(url))).toEqual([]);
});

test("a broken solution opens from a link, in Java, and the quiz asks about its tree", async ({ page }) => {
  await open(page, "./#lesson=copy-or-undo&page=6&code=java");
  await expect(page.locator(".listing .faulty")).toContainText("visited[child] = true;");
  await page.keyboard.press("Home");
  await expect(narration(page)).toBeVisible();
  await button(page, "Lessons").click();
  await button(page, "Quiz me").click();
  await expect(choices(page).first()).toBeVisible();
  await button(page, "Show me").click();
  await expect(page.locator(".lesson h2")).toContainText("0 of 1 right");
  await button(page, "Next question").click();
  await expect(choices(page).first()).toBeVisible();
});

test("a lesson can be linked to, survives a reload, and can be left", async ({ page }) => {
  await open(page, "./#lesson=greedy");
  await expect(lessonText(page)).toHaveText(lessons.byId.greedy.pages[0]);
  await button(page, "Next").click();
  await expect(node(page, 6)).toHaveAccessibleName(/the shepherd is here/);
  const step = await page.getByRole("slider").getAttribute("aria-valuenow");
  await expect(page).toHaveURL(new RegExp(`step=${step}&.*lesson=greedy`));
  await page.reload();
  await expect(lessonText(page)).toHaveText(lessons.byId.greedy.pages[1]);
  await button(page, "Leave the lesson").click();
  await expect(page).not.toHaveURL(/lesson/);
});

test("a clicker turns a lesson's pages while presenting", async ({ page }) => {
  await open(page, "./#lesson=go-back");
  await page.keyboard.press("f");
  await expect(page.locator(".presentation")).toBeVisible();
  for (const key of ["PageDown", "PageDown", "PageDown", "PageUp"]) await page.keyboard.press(key);
  await expect(lessonText(page)).toHaveText(lessons.byId["go-back"].pages[1]);
  await expect(narration(page)).toContainText("the flock is lost");
});

test("a verdict links to the lesson on its fault", async ({ page }) => {
  await open(page, "./#mode=check");
  await page.locator(".cm-content").fill(`function solution(info, edges) {
  let best = 0;
  function dfs(node, sheep, wolves) {
    if (info[node] === 0) sheep++;
    else wolves++;
    if (wolves >= sheep) return;
    best = Math.max(best, sheep);
    for (const [parent, child] of edges) if (parent === node) dfs(child, sheep, wolves);
  }
  dfs(0, 0, 0);
  return best;
}`);
  await page.keyboard.press("ControlOrMeta+Enter");
  await button(page, "See the lesson on this mistake").click();
  await expect(lessonText(page)).toContainText("This solution never walks back");
});
