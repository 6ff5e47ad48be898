// Seeded random use of the whole page. STRESS_ACTIONS=10000 makes it the long run.
import { expect, test } from "@playwright/test";
import { record, STRATEGIES } from "sheep-and-wolves";
import { randomTree } from "../../www/core/generate.js";
import { WORST_TREE } from "../support/cases.js";
import { linkTo, open } from "../support/watch.js";

const ACTIONS = Number(process.env.STRESS_ACTIONS ?? 500);
const ROUND = 250;
const SEED = Number(process.env.STRESS_SEED ?? 92343);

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
    exports.loghandle_new = (...args) => {
      wasm.liveLogs++;
      return make(...args);
    };
    exports.__wbg_loghandle_free = (pointer, byCollector) => {
      if (!byCollector) wasm.liveLogs--;
      return free(pointer, byCollector);
    };
    wasm.memories.push(exports.memory);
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
    click(".line-control button, .program-state button, .play button, .lesson button, dialog li button"),
    click(".modes button"),
    watchMode,
    watchMode,
    choose("Strategy", () => pick(STRATEGIES)),
    choose("Speed", () => pick(["1", "30", "Infinity"])),
    async function editDuringPlayback() {
      await click(".transport .primary")();
      for (const name of ["e", pick(["a", "s", "t"]), "e"]) await page.keyboard.press(name);
    },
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
    function followLink() {
      const link = below(4) === 0 ? "#lesson=two-billion" : linkTo(anyTree(), `&step=${below(50)}`).slice(2);
      return page.evaluate((hash) => location.assign(hash), link);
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

/** What each view of Watch says, all read in one frame. */
async function readScreen() {
  await new Promise(requestAnimationFrame);
  const all = (selector, read) => [...document.querySelectorAll(selector)].map(read);
  const numbers = (selector) =>
    all(selector, (one) => Number((one.value ?? one.textContent).replace(/\D/g, "")));
  if (!document.querySelector(".watch")) return undefined;
  const isPlain = document.querySelector(".rules-bar") && !document.querySelector(".call:hover, .call:focus");
  return {
    source: document.querySelector(".tree-source code").textContent,
    strategy: document.querySelector(".code-toolbar select")?.value,
    step: numbers("input[aria-label=Step]")[0],
    last: Number(document.querySelector("[role=slider]").ariaValueMax),
    counters: numbers("[data-counter] b"),
    currentCall: all(".call.current", (call) => Number(call.dataset.call))[0],
    flock: isPlain && all(".node:is(.visited, .current, .lost)", (node) => Number(node.dataset.node)),
    best: isPlain && numbers(".flock-bar .best b")[0],
    atLine: document.querySelector(".line-control p:not(.muted)") && {
      running: numbers(".call-stack li:last-child")[0],
      shepherd: isPlain && all(".node:is(.current, .lost)", (node) => Number(node.dataset.node))[0],
    },
    liveLogs: wasm.liveLogs,
  };
}

function expectInStep(screen) {
  // At a line, the step's event may be still to come: tests/node/story.test.js goes through those.
  if (screen.atLine) return screen.flock && expect(screen.atLine.shepherd).toBe(screen.atLine.running);
  const [info, edges] = JSON.parse(`[${screen.source}]`);
  const log = record({ info, edges }, screen.strategy);
  const { calls, pruned, call, path, event, best } = log.at(screen.step);
  expect([screen.last, screen.counters]).toEqual([log.steps - 1, [calls, pruned]]);
  log.free();
  // A small screen shows the code or the search tree, not both.
  if (screen.currentCall) expect(screen.currentCall).toBe(call);
  if (screen.flock) {
    const flock = event === "leave" && path.length > 1 ? path.slice(0, -1) : path;
    expect([new Set(screen.flock), screen.best]).toEqual([new Set(flock), best]);
  }
}

// One page and one sequence throughout. The runner slows down on a test of very many steps.
test.describe
  .serial(`${ACTIONS} random actions`, () => {
    const random = seededRandom(SEED);
    const errors = [];
    let page;

    test.beforeAll(async ({ browser }) => {
      page = await browser.newPage();
      page.on("pageerror", (error) => errors.push(error.stack));
      page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
      await page.addInitScript(watchWasm);
      await open(page);
    });
    test.afterAll(() => page.close());

    for (let first = 1; first <= ACTIONS; first += ROUND) {
      test(`from action ${first}: no error, no view out of step and no log unfreed`, async () => {
        const actions = actionsOn(page, random);
        let compared = 0;
        for (let done = 0; done < ROUND; done++) {
          await random.pick(actions)();
          const screen = await page.evaluate(readScreen);
          expect(errors).toEqual([]);
          if (screen) expect(screen.liveLogs).toBe(1);
          if (!screen?.strategy) continue;
          expectInStep(screen);
          compared++;
        }
        const bytes = await page.evaluate(() =>
          wasm.memories.reduce((sum, { buffer }) => sum + buffer.byteLength, 0),
        );
        console.log(`Compared ${compared} screens with the log. Wasm memory: ${bytes >> 20} MB.`);
        expect(compared).toBeGreaterThan(0);
        // Wasm memory never shrinks, so this is the peak: two of the largest logs, and the reader.
        expect(bytes >> 20).toBeLessThan(64);
      });
    }
  });
