// Seeded random use of the whole page, in two tabs. STRESS_ACTIONS=10000 makes it the long run.
import { expect, test } from "@playwright/test";
import { record, STRATEGIES } from "sheep-and-wolves";
import { packSource } from "../../www/check/packed-source.js";
import { randomTree } from "../../www/core/generate.js";
import { LESSONS } from "../../www/state/lessons.js";
import { WORST_TREE } from "../support/cases.js";
import { listingSource } from "../support/listings.js";
import { linkTo, open } from "../support/watch.js";

const ACTIONS = Number(process.env.STRESS_ACTIONS ?? 500);
const ROUND = 250;
/** How many actions one tab takes before the other has its turn. */
const TURN = 25;
const SEED = Number(process.env.STRESS_SEED ?? 92343);
/** The share of screens that must be compared with something. It is about 0.6, but a round may linger outside Watch. */
const COMPARED_SHARE = { round: 0.25, whole: 0.45 };
/** A learner's code. Its variables say what its flock is. */
const MY_CODE = await packSource(listingSource("memo", "javascript"));

/** Park and Miller's generator. */
function seededRandom(seed) {
  let state = seed;
  const below = (limit) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
  return { below, pick: (choices) => choices[below(choices.length)] };
}

/** Counts the logs made and freed by hand, and keeps the memories where the test can see them. */
function watchWasm() {
  window.wasm = { liveLogs: 0, memories: [] };
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = async (...args) => {
    const { instance, module } = await instantiateStreaming(...args);
    const exports = { ...instance.exports };
    const { loghandle_new: make, __wbg_loghandle_free: free } = exports;
    wasm.memories.push(exports.memory);
    if (!make) return { instance, module };
    exports.loghandle_new = (...args) => {
      wasm.liveLogs++;
      return make(...args);
    };
    exports.__wbg_loghandle_free = (pointer, byCollector) => {
      if (!byCollector) wasm.liveLogs--;
      return free(pointer, byCollector);
    };
    return { instance: { exports }, module };
  };
}

function actionsOn(page, { below, pick }) {
  const anyTree = () =>
    below(6) === 0
      ? WORST_TREE
      : randomTree({ nodes: pick([1, 2, 7, 12, 17, 17, 40, 256]), wolfPercent: below(60), seed: below(1e9) });
  const key =
    (...keys) =>
    () =>
      page.keyboard.press(pick(keys));

  /** A real click, on whatever is at that spot by the time it lands. */
  const click = (selector) => async () => {
    const spots = await page.locator(selector).evaluateAll((elements) =>
      elements
        .map((element) => element.getBoundingClientRect())
        .map(({ x, y, width, height }) => [x + width / 2, y + height / 2])
        .filter(([x, y]) => x > 0 && y > 0 && x < innerWidth && y < innerHeight),
    );
    if (spots.length > 0) await page.mouse.click(...pick(spots));
  };
  const choose = (label, value) => async () => {
    const picker = page.getByRole("combobox", { name: label });
    if (await picker.count()) await picker.selectOption(value(), { force: true });
  };
  const follow = (link) => page.evaluate((hash) => location.assign(hash), link.slice(link.indexOf("#")));
  const watchMode = click(".modes button:first-child");

  return [
    key("ArrowRight", "ArrowLeft", "Shift+ArrowRight", "Shift+ArrowLeft", "Home", "End", "PageDown"),
    key("o", "u", "p", "b", "n", "k", "Shift+o", "Shift+u", "Shift+p", "Shift+n", "=", "-"),
    key("Escape"),
    key("e", "Control+z", "Control+y"),
    key("t", "a", "s", "m", "Delete"),
    click(".transport .primary"),
    click(".pasture .figure"),
    click(".pasture .figure"),
    click(".search-tree .body, .search-tree .fold, .search-tree .repeat-mark"),
    click(".pasture-bar button, .tabs button, .viewport-buttons button"),
    click(".line-control button, .program-state button, .play button, .lesson button, dialog .tree-card"),
    click(".modes button"),
    watchMode,
    watchMode,
    key("Escape"),
    choose("Strategy", () => pick(STRATEGIES)),
    choose("Speed", () => pick(["1", "30", "Infinity"])),
    async function editDuringPlayback() {
      await click(".transport .primary")();
      for (const name of ["e", pick(["a", "s", "t"]), "e"]) await page.keyboard.press(name);
    },
    key("Shift+ArrowRight"),
    async function scrubAndZoom() {
      const [box] = await page
        .locator(".timeline canvas")
        .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
      if (!box) return;
      await page.mouse.click(box.x + below(Math.ceil(box.width) + 1), box.y + 20);
      await page.mouse.wheel(0, pick([-900, -200, 600]));
    },
    function paste() {
      const text = below(5) === 0 ? "[0,2], [[0,1]]" : JSON.stringify(anyTree());
      return page.evaluate((pasted) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text/plain", pasted);
        document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
      }, text);
    },
    () => follow(linkTo(anyTree(), `&step=${below(50)}`)),
    () => follow(linkTo(anyTree(), `&step=${below(50)}&strategy=${pick(STRATEGIES)}`)),
    () => follow(`#lesson=${pick(Object.keys(LESSONS))}&page=${1 + below(9)}`),
    async function runMyCode() {
      const tree = randomTree({ nodes: 2 + below(9), wolfPercent: below(50), seed: below(1e9) });
      const before = await page.evaluate(() => location.hash);
      await follow(linkTo(tree, `&code=javascript&step=${20 + below(60)}&source=${MY_CODE}`));
      await page.waitForFunction((hash) => location.hash !== hash, before);
      // It asks once a visit.
      const [asks, hasRun] = [page.locator(".asks > .primary"), page.locator(".outcome")];
      await expect(asks.or(hasRun)).toBeVisible();
      if (await asks.count()) await asks.click();
      await expect(hasRun).toBeVisible();
    },
    () =>
      page.setViewportSize(
        pick(
          [
            [1366, 768],
            [1366, 768],
            [360, 740],
            [820, 1180],
          ].map(([width, height]) => ({ width, height })),
        ),
      ),
    () =>
      page.evaluate(
        (back) => (back ? navigation.canGoBack && history.back() : history.forward()),
        below(3) > 0,
      ),
  ];
}

/** What each view of Watch says, all read in one frame, and which trees are saved. */
async function readScreen() {
  // An observer is told after every callback of a frame, so the page has painted its latest state.
  let observer;
  await new Promise((resolve) => {
    observer = new ResizeObserver(resolve);
    observer.observe(document.body);
  });
  observer.disconnect();
  const one = (selector) => document.querySelector(selector);
  const all = (selector, read) => [...document.querySelectorAll(selector)].map(read);
  const numbers = (selector) =>
    all(selector, (part) => Number((part.value || part.textContent).replace(/\D/g, "")));
  const nodes = (selector) => all(`.pasture .node${selector}`, (node) => Number(node.dataset.node));
  const saved = Object.entries(localStorage)
    .filter(([key]) => key.includes(":v2:tree:"))
    .map(([, json]) => JSON.stringify(Object.values(JSON.parse(json).value)));
  if (!one(".watch")) return { saved };
  const isPlain = one(".rules-bar") && !one(".call:hover, .call:focus");
  return {
    saved,
    tree: `[${one(".tree-source code").textContent.replace(" ", "")}]`,
    strategy: one(".code-toolbar select")?.value,
    step: numbers("input[aria-label=Step]")[0],
    last: Number(one("[role=slider]").ariaValueMax),
    counters: numbers("[data-counter] b"),
    currentCall: all(".call.current", (call) => Number(call.dataset.call))[0],
    flock: isPlain && nodes(":is(.visited, .current, .lost)"),
    shepherd: nodes(":is(.current, .lost)")[0],
    best: numbers(".flock-bar .best b")[0],
    running: one(".line-control p:not(.muted)") && numbers(".call-stack li:last-child"),
    isTraced: one(".outcome") !== null,
    mask:
      one(".call-stack li:last-child [aria-pressed=true]") && numbers("[data-name=mask] dd > :last-child")[0],
    says: all(
      ".narration, .listing [aria-current], .pasture-panel option:checked",
      (part) => part.textContent,
    ),
    isInLesson: one(".lesson") !== null,
    liveLogs: wasm.liveLogs,
  };
}

/** @returns What kind of screen it was, if it had enough on it to compare. */
function compare(screen) {
  const { strategy, flock } = screen;
  if (screen.isTraced) {
    if (!flock?.length || !screen.mask || JSON.parse(screen.tree)[0].length > 30) return undefined;
    const drawn = flock.reduce((mask, node) => mask | (1 << node), 0);
    expect(drawn, `${screen.tree} at step ${screen.step}: ${screen.says}`).toBe(screen.mask);
    return "own code";
  }
  if (!STRATEGIES.includes(strategy)) return undefined;
  expect(screen.liveLogs).toBe(1);
  // At a line, the step's event may be still to come: tests/node/story.test.js goes through those.
  if (screen.running) {
    if (flock) expect([screen.shepherd]).toEqual(screen.running);
    return flock ? "line" : undefined;
  }
  const [info, edges] = JSON.parse(screen.tree);
  const log = record({ info, edges }, strategy);
  const { calls, pruned, call, path, event, best } = log.at(screen.step);
  expect([screen.last, screen.counters]).toEqual([log.steps - 1, [calls, pruned]]);
  log.free();
  // A small screen shows the code or the search tree, not both.
  if (screen.currentCall) expect(screen.currentCall).toBe(call);
  if (flock) {
    const expected = event === "leave" && path.length > 1 ? path.slice(0, -1) : path;
    expect([new Set(flock), screen.best]).toEqual([new Set(expected), best]);
  }
  return screen.isInLesson ? "lesson" : "step";
}

// Two tabs and one sequence throughout. The runner slows down on a test of very many steps.
test.describe
  .serial(`${ACTIONS} random actions`, () => {
    const random = seededRandom(SEED);
    const errors = [];
    const tabs = [];
    let context;

    test.beforeAll(async ({ browser }) => {
      context = await browser.newContext();
      await context.addInitScript(watchWasm);
      for (const page of [await context.newPage(), await context.newPage()]) {
        page.on("pageerror", (error) => errors.push(error.stack));
        page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
        await open(page);
        tabs.push({ page, actions: actionsOn(page, random), shown: [] });
      }
    });
    test.afterAll(() => context.close());

    test.slow();

    let saved = [];
    const compared = { step: 0, line: 0, lesson: 0, "own code": 0 };
    const total = () => Object.values(compared).reduce((sum, count) => sum + count);
    for (let first = 1; first <= ACTIONS; first += ROUND) {
      test(`from action ${first}: no error, no view out of step, no log unfreed and no tree lost`, async () => {
        const before = total();
        for (let done = 0; done < ROUND; done++) {
          const tab = tabs[Math.floor(done / TURN) % 2];
          if (done % TURN === 0) await tab.page.bringToFront();
          await random.pick(tab.actions)();
          const screen = await tab.page.evaluate(readScreen);
          expect(errors).toEqual([]);
          // A saved tree goes only by an edit or an undo of it, in the tab that was showing it.
          const gone = saved.filter((tree) => !screen.saved.includes(tree));
          expect(gone.filter((tree) => !tab.shown.includes(tree))).toEqual([]);
          // What it has just saved is its tree, though that may be a frame from being painted.
          const made = screen.saved.filter((tree) => !saved.includes(tree));
          tab.shown = [...(screen.tree ? [screen.tree] : tab.shown), ...made];
          saved = screen.saved;
          const kind = compare(screen);
          if (kind) compared[kind]++;
        }
        const weigh = () => wasm.memories.reduce((sum, { buffer }) => sum + buffer.byteLength, 0) >> 20;
        const megabytes = await Promise.all(tabs.map(({ page }) => page.evaluate(weigh)));
        console.log(
          `Compared so far: ${JSON.stringify(compared)}. Saved trees: ${saved.length}. Wasm memory: ${megabytes} MB.`,
        );
        expect(total() - before).toBeGreaterThan(COMPARED_SHARE.round * ROUND);
        // Wasm memory never shrinks, so this is the peak: two of the largest logs, the reader and a trace.
        expect(Math.max(...megabytes)).toBeLessThan(160);
      });
    }

    test("screens of every kind were compared", () => {
      expect(total()).toBeGreaterThan(COMPARED_SHARE.whole * ACTIONS);
      expect(Math.min(...Object.values(compared), saved.length)).toBeGreaterThan(ACTIONS / 100);
    });
  });
