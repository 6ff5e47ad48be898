import assert from "node:assert/strict";
import { beforeEach, describe, test } from "node:test";
import { treeKey } from "../../www/core/tree.js";
import { showLink } from "../../www/state/show-link.js";
import { Store } from "../../www/state/store.js";
import { EXAMPLE_1 } from "../support/cases.js";
import { Browser } from "../support/session.js";

const chain = (text) => ({
  info: [...text].map(Number),
  edges: [...text.slice(1)].map((_, index) => [index, index + 1]),
});

let browser;
let tab;
beforeEach(() => {
  browser = new Browser();
  tab = browser.tab();
});

/** What the next visit finds, latest first. */
const found = () => browser.tab().trees.saved.distinct;
const stored = () => found().map(({ value }) => value.info.join(""));

describe("the store", () => {
  test("values are JSON under a versioned key, and a corrupt one reads as missing", () => {
    assert.equal(tab.store.save("a", { text: "양" }), true);
    tab.store.save("draft", "x");
    assert.deepEqual(browser.items, {
      "sheep-and-wolves:v2:a": '{"text":"양"}',
      "sheep-and-wolves:v1:draft": '"x"',
    });
    assert.deepEqual(tab.store.load("a"), { text: "양" });
    browser.items["sheep-and-wolves:v2:a"] = '{"text":';
    assert.equal(tab.store.load("a"), undefined);
  });

  test("with storage blocked, a value lasts for the visit and save says so", () => {
    const store = new Store(() => assert.fail("blocked"));
    assert.equal(store.load("c"), undefined);
    assert.equal(store.save("c", [1]), false);
    assert.deepEqual([store.load("c"), store.keys("c")], [[1], ["c"]]);
  });

  test("with storage full, nothing saved is lost, and the user is told once", async () => {
    tab.trees.take(chain("00"));
    browser.isFull = true;
    tab.trees.take(chain("000"));
    await null;
    assert.match(tab.screen.notice.text, /will not save/);
    tab.trees.edit("switch", 2);
    await null;
    assert.deepEqual([tab.screen.notice, stored(), tab.trees.saved.all.length], [undefined, ["00"], 2]);
  });
});

describe("one tab", () => {
  test("undoing past pasted trees loses none of them", () => {
    tab.trees.take(chain("00"));
    tab.trees.take(chain("000"));
    tab.trees.undo();
    tab.trees.undo();
    assert.deepEqual([tab.tree, stored()], [EXAMPLE_1, ["000", "00"]]);
  });

  test("a spell of edits revises one saved tree, and so do its undo and redo", () => {
    tab.trees.take(chain("0000"));
    tab.trees.edit("delete", 2);
    assert.deepEqual(stored(), ["00"]);
    tab.trees.undo();
    assert.deepEqual(stored(), ["0000"]);
    tab.trees.redo();
    assert.deepEqual(stored(), ["00"]);
  });

  test("an undone edit of a gallery tree is not saved", () => {
    tab.trees.edit("switch", 1);
    assert.equal(stored().length, 1);
    tab.trees.undo();
    assert.deepEqual(stored(), []);
  });

  test("an edit that passes through a copy of a saved tree leaves it", () => {
    tab.trees.take(chain("0010"));
    tab.trees.show(chain("0000"));
    tab.trees.edit("switch", 2);
    assert.deepEqual(stored(), ["0010"]);
    tab.trees.edit("switch", 3);
    assert.deepEqual(stored(), ["0011", "0010"]);
  });

  test("a link stores nothing", () => {
    tab.trees.take(chain("00"));
    tab.settings.choose({ code: "cpp" });
    showLink(tab, { tree: chain("0000"), lang: "ko", code: "java" });
    const { lang, code } = browser.tab().settings;
    assert.deepEqual([stored(), lang, code], [["00"], "en", "cpp"]);
  });

  test("there is no limit on the number of trees", () => {
    for (let nodes = 1; nodes <= 40; nodes++) tab.trees.take(chain("0".repeat(nodes)));
    assert.equal(stored().length, 40);
  });

  test("a named tree stays as it was named, until it is deleted, which can be undone", () => {
    tab.trees.take(chain("000"));
    tab.trees.saved.rename(tab.tree, " 반례 ");
    tab.trees.edit("switch", 2);
    const names = () => found().map(({ name, value }) => `${name}:${value.info.join("")}`);
    assert.deepEqual(names(), [":001", "반례:000"]);
    const restore = tab.trees.saved.delete(chain("000"));
    assert.deepEqual(names(), [":001"]);
    restore();
    assert.deepEqual(names(), [":001", "반례:000"]);
  });
});

describe("two tabs", () => {
  test("the same edit in both, and then another, keeps both trees", () => {
    const other = browser.tab();
    for (const { trees } of [tab, other]) {
      trees.show(chain("0010"));
      trees.edit("switch", 1);
    }
    other.trees.edit("switch", 3);
    assert.deepEqual(stored(), ["0111", "0110"]);
  });

  test("a tree that both show is kept, whichever of them edits it", () => {
    tab.trees.take(chain("000"));
    const other = browser.tab();
    other.trees.show(chain("000"));
    other.trees.edit("switch", 1);
    tab.trees.edit("switch", 2);
    assert.deepEqual(stored(), ["001", "010", "000"]);
  });

  test("a random run of edits, undos and pastes loses no tree", () => {
    let seed = 7;
    const random = (limit) => {
      seed = (seed * 48271) % 2147483647;
      return seed % limit;
    };
    // Few trees, so that the tabs often meet on the same one.
    const anyTree = () => chain(`0${random(2)}${random(2)}${"0".repeat(random(2))}`);
    for (let round = 0; round < 60; round++) {
      browser = new Browser();
      const tabs = [browser.tab(), browser.tab()];
      for (let turn = 0; turn < 50; turn++) {
        const index = random(2);
        const { trees, tree } = tabs[index];
        const keys = () => tabs[index].trees.saved.all.map(({ value }) => treeKey(value));
        const before = keys();
        const action = ["edit", "edit", "edit", "undo", "undo", "redo", "take", "show", "reload"][random(9)];
        if (action === "reload") {
          tabs[index] = browser.tab();
          tabs[index].trees.show(tree);
        } else if (action === "edit")
          trees.edit(["switch", "switch", "add", "delete"][random(4)], random(tree.info.length));
        else trees[action](anyTree());

        const after = keys();
        const where = `round ${round}, turn ${turn}: ${action}`;
        // Only the tree that the user has just edited may go, and not while the other tab shows it.
        const mayGo =
          trees.wasEdited && tree !== tabs[index].tree && !["take", "show", "reload"].includes(action);
        const other = tabs[1 - index].trees.current;
        for (const key of before.filter((key) => !after.includes(key))) {
          assert.ok(mayGo && key === treeKey(tree), where);
          assert.ok(!other.isMade || key !== treeKey(other.tree), where);
        }
        if (action === "take" || (action === "edit" && tree !== tabs[index].tree)) {
          assert.ok(after.includes(treeKey(tabs[index].tree)), where);
        }
      }
      assert.deepEqual(found(), tabs[0].trees.saved.distinct);
    }
  });
});

describe("version 1", () => {
  const TREES = Array.from({ length: 12 }, (_, index) => chain("0".repeat(index + 2)));
  const writeV1 = (key, value) => {
    browser.items[`sheep-and-wolves:v1:${key}`] = JSON.stringify(value);
  };

  test("its trees, draft and choices come across whole, and its own keys stay", () => {
    writeV1("trees", [...TREES, { info: [1], edges: [] }, null]);
    for (const pair of Object.entries({ lang: "ko", code: "cpp", draft: "# 양\n" })) writeV1(...pair);
    const released = { ...browser.items };
    const { settings, store } = browser.tab();
    assert.deepEqual([settings.lang, settings.code, store.load("draft")], ["ko", "cpp", "# 양\n"]);
    assert.deepEqual(
      browser.tab().trees.saved.all.map(({ value }) => value),
      TREES,
    );
    assert.deepEqual({ ...browser.items, ...released }, browser.items);
  });

  test("a deleted tree stays deleted, and one that an old tab adds later still comes", () => {
    writeV1("trees", [chain("00")]);
    browser.tab().trees.saved.delete(chain("00"));
    writeV1("trees", [chain("001"), chain("00")]);
    assert.deepEqual(stored(), ["001"]);
  });

  test("trees that did not fit are shown, and taken again when there is room", () => {
    writeV1("trees", TREES);
    browser.isFull = true;
    assert.equal(stored().length, 12);
    browser.isFull = false;
    assert.equal(stored().length, 12);
  });
});
