import "sheep-and-wolves";
import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { keepOwnWork, ownTrees } from "../../www/browser/own-work.js";
import { load } from "../../www/browser/storage.js";
import { edit } from "../../www/state/edits.js";
import { Session } from "../../www/state/session.js";
import { showLink } from "../../www/state/show-link.js";
import { EXAMPLE_1 } from "../support/cases.js";

const chain = (text) => ({
  info: [...text].map(Number),
  edges: [...text.slice(1)].map((_, index) => [index, index + 1]),
});
const stored = () => ownTrees().map(({ info }) => info.join(""));

let session;
beforeEach(() => {
  const values = new Map();
  const storage = {
    getItem: (key) => values.get(key) ?? null,
    setItem: (key, value) => values.set(key, value),
  };
  Object.defineProperty(globalThis, "localStorage", { value: storage, configurable: true });
  session = new Session(EXAMPLE_1);
  keepOwnWork(session);
});

test("undoing past pasted trees loses none of them, whatever the tool", () => {
  session.setTree(chain("00"));
  session.setTree(chain("000"));
  session.chooseTool("edit");
  session.travel("undo");
  session.travel("undo");
  assert.deepEqual([session.tree, stored()], [EXAMPLE_1, ["00", "000"]]);
});

test("an edit replaces the stored tree, and so do its undo and redo", () => {
  session.setTree(chain("0000"));
  edit(session, "delete", 2);
  assert.deepEqual(stored(), ["00"]);
  session.travel("undo");
  assert.deepEqual(stored(), ["0000"]);
  session.travel("redo");
  assert.deepEqual(stored(), ["00"]);
});

test("a link stores nothing, and editing its tree leaves the user's own", () => {
  session.setTree(chain("00"));
  session.choose({ code: "cpp" });
  showLink(session, { tree: chain("0000"), lang: "ko", code: "java" });
  assert.deepEqual([stored(), load("lang"), load("code")], [["00"], undefined, "cpp"]);
  edit(session, "switch", 3);
  assert.deepEqual(stored(), ["0001", "00"]);
});
