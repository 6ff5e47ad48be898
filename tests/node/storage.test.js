import assert from "node:assert/strict";
import { test } from "node:test";
import { load, save } from "../../www/browser/storage.js";

function useStorage(get) {
  Object.defineProperty(globalThis, "localStorage", { get, configurable: true });
}

function workingStorage() {
  const items = new Map();
  useStorage(() => ({
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
  }));
  return items;
}

test("values are JSON under a versioned key", () => {
  const items = workingStorage();
  assert.equal(load("a"), undefined);
  assert.equal(save("a", { text: "양" }), true);
  assert.deepEqual([...items], [["sheep-and-wolves:v1:a", '{"text":"양"}']]);
  assert.deepEqual(load("a"), { text: "양" });
});

test("a corrupt value reads as missing", () => {
  workingStorage().set("sheep-and-wolves:v1:b", '{"text":');
  assert.equal(load("b"), undefined);
});

test("with storage blocked, a value lasts for the visit and save says so", () => {
  useStorage(() => {
    throw new Error("blocked");
  });
  assert.equal(load("c"), undefined);
  assert.equal(save("c", [1]), false);
  assert.deepEqual(load("c"), [1]);

  workingStorage();
  assert.equal(save("c", [2]), true);
  assert.deepEqual(load("c"), [2]);
});
