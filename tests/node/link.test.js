import assert from "node:assert/strict";
import { test } from "node:test";
import "sheep-and-wolves";
import { readLink, writeLink } from "../../www/state/link.js";
import { cases } from "../support/cases.js";

const tree = {
  info: [0, 0, 1],
  edges: [
    [0, 1],
    [0, 2],
  ],
};
const TREE = "#info=001&edges=0-1,0-2";
const HASH = `${TREE}&strategy=frontier&step=3&code=java&lang=ko`;
const LINK = { tree, strategy: "frontier", step: 3, code: "java", lang: "ko" };

test("the format is pinned in both directions", () => {
  for (const [hash, link] of [
    [TREE, { tree }],
    [HASH, LINK],
    ["#info=0&edges=", { tree: { info: [0], edges: [] } }],
    [`${TREE}&step=0&mode=compare`, { tree, step: 0, mode: "compare" }],
    [`${TREE}&step=9007199254740991`, { tree, step: Number.MAX_SAFE_INTEGER }],
    [`${TREE}&embed=1&loop=2-9`, { tree, embed: true, loop: { from: 2, to: 9 } }],
    ["#lang=en&lesson=going-back", { lang: "en", lesson: "going-back" }],
  ]) {
    assert.deepEqual(readLink(hash), link);
    assert.equal(writeLink(link), hash);
  }
});

test("every reference tree comes back from its link", () => {
  for (const { info, edges } of [...cases("answers"), ...cases("large")]) {
    assert.deepEqual(readLink(writeLink({ tree: { info, edges } })), { tree: { info, edges } });
  }
});

test("an address without our fields is no link", () => {
  for (const hash of ["", "#", "#main", "#utm_source=blog", "#constructor=1", "#%"]) {
    assert.equal(readLink(hash), undefined);
  }
});

test("a link survives messengers, mail and blogs", () => {
  const body = HASH.slice(1);
  for (const hash of [
    body,
    `#${encodeURIComponent(body)}`,
    `#${encodeURIComponent(encodeURIComponent(body))}`,
    HASH.replaceAll(",", "%2c"),
    HASH.replaceAll("&", "&amp;"),
    HASH.replaceAll("&", "&amp;amp;"),
    HASH.replaceAll("&", "&#038;"),
    HASH.replaceAll("&", "&amp%3B"),
    HASH.replaceAll("&", "\\&"),
    HASH.replaceAll("-", "%E2%80%93"),
    HASH.replace(",", ",%0D%0A%20"),
    HASH.toUpperCase(),
    `${HASH}).`,
    `${HASH}%E2%80%8B`,
    `${HASH}${encodeURIComponent("를")}`,
    `${HASH}?utm_source=chat&fbclid=Ab_1`,
    `${HASH}${HASH}`,
  ]) {
    assert.deepEqual(readLink(hash), LINK, hash);
  }
});

test("a damaged link says what is wrong", () => {
  for (const [hash, expected] of [
    ["#info=001", { code: "LINK_MISSING_FIELD", field: "edges" }],
    ["#edges=0-1", { code: "LINK_MISSING_FIELD", field: "info" }],
    ["#info=0x1&edges=0-1,0-2", { code: "LINK_BAD_FIELD", field: "info", value: "0x1" }],
    ["#info=001&edges=0-1,0-", { code: "LINK_BAD_FIELD", field: "edges", value: "0" }],
    [`${TREE}&strategy=front`, { code: "LINK_BAD_FIELD", field: "strategy", value: "front" }],
    [`${TREE}&lang=fr`, { code: "LINK_BAD_FIELD", choices: ["ko", "en"] }],
    [`${TREE}&loop=9-2`, { code: "LINK_BAD_FIELD", field: "loop" }],
    [`${TREE}&step=1&step=2`, { code: "LINK_REPEATED_FIELD", field: "step" }],
    ["#info=001&edges=0-1", { code: "LINK_BAD_TREE", message: /need 2 edge/ }],
    [`#info=${"0".repeat(300)}&edges=0-1`, { code: "LINK_BAD_TREE", message: /limit is 256/ }],
    ...["-1", "1.5", "1e3", "", "9007199254740992"].map((value) => [
      `${TREE}&step=${value}`,
      { code: "LINK_BAD_FIELD", field: "step", value },
    ]),
  ]) {
    assert.throws(() => readLink(hash), expected, hash);
  }
});

test("a link cut anywhere in its tree never opens another tree", () => {
  for (const { info, edges } of cases("answers").slice(0, 40)) {
    const hash = writeLink({ tree: { info, edges } });
    for (let length = "#info=00".length; length < hash.length; length++) {
      assert.throws(() => readLink(hash.slice(0, length)), { code: /^LINK_/ }, hash.slice(0, length));
    }
  }
});
