// What the flows do to the page, by real pointer and key events, on top of a driver.
import assert from "node:assert/strict";
import { retry } from "./drivers.js";

/** WebDriver's codes. */
const KEYS = {
  Control: "\uE009",
  Shift: "\uE008",
  Enter: "\uE007",
  End: "\uE010",
  Home: "\uE011",
  Left: "\uE012",
  Right: "\uE014",
};

export class Page {
  constructor(driver, address) {
    this.driver = driver;
    this.address = address;
  }

  /** Calls a function in the page. Its arguments and result cross as JSON. */
  async run(inPage, ...args) {
    return JSON.parse(
      await this.driver.evaluate(`JSON.stringify((${inPage})(...${JSON.stringify(args)}) ?? null)`),
    );
  }

  /** Loads the page afresh, with nothing stored. */
  async open(hash = "") {
    await this.driver.open(`${this.address}licences.txt`);
    await this.run(() => localStorage.clear());
    await this.driver.open(this.address + hash);
    await this.run(() => {
      window.errors = [];
      addEventListener("error", ({ message }) => window.errors.push(message));
      addEventListener("unhandledrejection", ({ reason }) => window.errors.push(String(reason)));
    });
    await this.expectText("main", /./);
  }

  errors() {
    return this.run(() => window.errors);
  }

  text(selector) {
    return this.run((selector) => document.querySelector(selector)?.textContent.trim(), selector);
  }

  expectText(selector, pattern, seconds) {
    return retry(async () => {
      const text = await this.text(selector);
      assert.ok(text !== null, `no ${selector}`);
      assert.match(text, pattern);
    }, seconds);
  }

  /** The middle of the first match whose name fits the pattern, once nothing covers it. */
  #middleOf(selector, name) {
    const find = (selector, name) => {
      const isNamed = (element) =>
        [element.getAttribute("aria-label"), element.textContent.trim()].some((text) =>
          RegExp(name).test(text),
        );
      const element = [...document.querySelectorAll(selector)].find(
        (one) => isNamed(one) && one.getClientRects().length,
      );
      if (!element || element.disabled) throw new Error(`no ${selector} ${name}`);
      element.scrollIntoView({ block: "nearest" });
      const { x, y, width, height } = element.getBoundingClientRect();
      const middle = { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
      if (!element.contains(document.elementFromPoint(middle.x, middle.y)))
        throw new Error(`${selector} is covered`);
      return middle;
    };
    return retry(() => this.run(find, selector, name?.source ?? ""));
  }

  #pointer(...actions) {
    return this.driver.perform([
      { type: "pointer", id: "mouse", parameters: { pointerType: "mouse" }, actions },
    ]);
  }

  async click(selector, name) {
    const place = await this.#middleOf(selector, name);
    await this.#pointer(
      { type: "pointerMove", ...place },
      { type: "pointerDown", button: 0 },
      { type: "pointerUp", button: 0 },
    );
  }

  button(name) {
    return this.click("button", typeof name === "string" ? RegExp(`^${name}$`) : name);
  }

  async drag(from, to) {
    const [start, end] = [await this.#middleOf(from), await this.#middleOf(to)];
    await this.#pointer(
      { type: "pointerMove", ...start },
      { type: "pointerDown", button: 0 },
      { type: "pointerMove", x: start.x + 12, y: start.y },
      { type: "pointerMove", ...end },
      { type: "pointerUp", button: 0 },
    );
  }

  /** @param {string} chord Such as "Control+a". */
  press(chord) {
    const keys = chord.split("+").map((key) => KEYS[key] ?? key);
    const actions = [
      ...keys.map((value) => ({ type: "keyDown", value })),
      ...keys.toReversed().map((value) => ({ type: "keyUp", value })),
    ];
    return this.driver.perform([{ type: "key", id: "keyboard", actions }]);
  }

  /** Through the real clipboard, into what has the focus. */
  async paste(text) {
    await this.run((text) => {
      const focused = document.activeElement;
      const box = Object.assign(document.createElement("textarea"), { value: text, id: "to-copy" });
      box.style.position = "fixed";
      box.style.top = "0";
      window.afterCopy = () => {
        box.remove();
        focused.focus();
      };
      document.body.append(box);
      box.focus();
      box.select();
    }, text);
    await this.press("Control+c");
    await this.run(() => window.afterCopy());
    await this.press("Control+v");
  }
}
