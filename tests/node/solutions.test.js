import assert from "node:assert/strict";
import { test } from "node:test";
import { Solutions } from "../../www/state/solutions.js";
import { Browser } from "../support/session.js";

const tabOf = (browser) => browser.tab().part(Solutions);
const textsOf = ({ all }) => all.map(({ value }) => value).sort();

test("version 1's draft comes across once, whole, and stays for that version", () => {
  const browser = new Browser();
  const draft = "def solution(info, edges):\n    return 양\n";
  browser.items["sheep-and-wolves:v1:draft"] = JSON.stringify(draft);
  const first = tabOf(browser);
  assert.equal(first.text, draft);
  first.edit("edited");
  assert.deepEqual(textsOf(tabOf(browser)), ["edited"]);
  first.delete(first.current);
  assert.deepEqual(textsOf(tabOf(browser)), []);
  assert.equal(browser.items["sheep-and-wolves:v1:draft"], JSON.stringify(draft));

  browser.items["sheep-and-wolves:v1:draft"] = '"typed in an old tab"';
  assert.equal(tabOf(browser).text, "typed in an old tab");
});

test("a solution keeps its name and its place across edits, reloads and an undone deletion", () => {
  const browser = new Browser();
  const solutions = tabOf(browser);
  solutions.edit("mine");
  const { current: mine } = solutions;
  solutions.take("a\r\nfile", "file.py");
  solutions.take("a\nfile");
  solutions.view("one of many", "student.py");
  assert.deepEqual(textsOf(solutions), ["a\nfile", "mine"]);
  solutions.open(mine);
  solutions.rename(mine, " 내 풀이 ");
  solutions.edit("mine, mended");
  solutions.delete(solutions.current)();
  const { current, all } = tabOf(browser);
  assert.deepEqual([current.name, current.value, all.length], ["내 풀이", "mine, mended", 2]);
});

test("a full browser says so, and loses nothing while the page is open", () => {
  const browser = new Browser();
  browser.isFull = true;
  const solutions = tabOf(browser);
  solutions.edit("mine");
  solutions.take("sample");
  assert.deepEqual([solutions.isKept, textsOf(solutions)], [false, ["mine", "sample"]]);
});

test("in two tabs at random, a text goes only when it is typed over or deleted", () => {
  let seed = 92343;
  const below = (limit) => {
    seed = (seed * 48271) % 2147483647;
    return seed % limit;
  };
  const browser = new Browser();
  const tabs = [tabOf(browser), tabOf(browser)];
  const expected = new Set();
  for (let turn = 0; turn < 600; turn++) {
    const at = below(2);
    const tab = tabs[at];
    const [text, any] = [`text ${turn}`, tab.all[below(tab.all.length || 1)]];
    const actions = [
      () => {
        expected.delete(tab.text);
        expected.add(text);
        tab.edit(text);
      },
      () => {
        expected.add(text);
        tab.take(text);
      },
      () => tab.view(text, "row"),
      () => tab.open(below(4) ? any : undefined),
      () => any && tab.rename(any, text),
      () => any && expected.delete(any.value) && tab.delete(any),
      () => tabs.splice(at, 1, tabOf(browser)),
    ];
    actions[below(actions.length)]();
    for (const each of tabs) assert.deepEqual(textsOf(each), [...expected].sort());
  }
});
