// Holds the page to scripts/oldest-browsers.js. Each check is also shown a sample that it must refuse.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { parse } from "acorn";
import { OLDEST_BROWSERS } from "../../scripts/oldest-browsers.js";
import { ROOT } from "../../scripts/run.js";
import { compat, featuresIn, isTooNew } from "../support/compat.js";

/** The last edition that they all have whole. */
const EDITION = 2023;

/** The page checks for these before it uses them, or looks right without them. */
const OPTIONAL = new Set([
  ...[
    "accent-color",
    "cursor",
    "forced-color-adjust",
    "overscroll-behavior",
    "resize",
    "scrollbar-width",
    "text-wrap",
  ],
  "Request.body", // TypeScript declares a response's body by this name too.
]);

function built(extension) {
  const names = readdirSync(join(ROOT, "dist/assets")).filter((name) => name.endsWith(extension));
  assert.ok(names.length > 0);
  return names.map((name) => ({ name, bytes: readFileSync(join(ROOT, "dist/assets", name)) }));
}

function tsc(...args) {
  return spawnSync("tsc", args, { cwd: ROOT, encoding: "utf8", shell: process.platform === "win32" }).stdout;
}

test("the message for older browsers and the README name the same versions", () => {
  const { chrome, firefox, safari } = OLDEST_BROWSERS;
  for (const file of ["index.html", "README.md", "docs/README.ko.md"]) {
    const text = readFileSync(join(ROOT, file), "utf8");
    for (const browser of [`Chrome ${chrome}`, `Firefox ${firefox}`, `Safari ${safari}`]) {
      assert.ok(text.includes(browser), `${browser} in ${file}`);
    }
  }
});

test("the script that shows the message is ES5", () => {
  const [, script] = readFileSync(join(ROOT, "dist/index.html"), "utf8").match(/<script>(.*?)<\/script>/s);
  assert.doesNotThrow(() => parse(script, { ecmaVersion: 5 }));
});

test("the scripts have no newer syntax, nor newer regular expressions", () => {
  const check = (code) => parse(code, { ecmaVersion: EDITION, sourceType: "module" });
  assert.throws(() => check("/(?i:a)/"));
  for (const { name, bytes } of built(".js")) {
    assert.doesNotThrow(() => check(String(bytes)), name);
    // The bundler turns a literal with this flag into a call, which fails only when it runs.
    assert.doesNotMatch(String(bytes), /RegExp\((["`])(?:(?!\1)[^\\]|\\.)*\1,["`][a-z]*v[a-z]*["`]\)/, name);
  }
});

/** TypeScript's declarations of the built-ins, with each that is too new under another name. */
function oldDeclarations() {
  const folder = dirname(tsc("--listFilesOnly").match(/^.*lib\.es5\.d\.ts$/m)[0]);
  const edition = (name) => Number(name.match(/^lib\.es(\d+)\.(?!full)/)?.[1] ?? Infinity);
  const others = /^lib\.(dom|decorators|esnext\.disposable)/;
  const names = readdirSync(folder).filter((name) => edition(name) <= EDITION || others.test(name));
  const lacks = (path, feature) => isTooNew(feature) && !OPTIONAL.has(path);
  const MEMBER = /(\/API\/(\w+)\/(\w+)\)(?: \*\/|\n +\*\/)\n +(?:readonly |get |var |function )?)(\w+)/g;
  const GLOBAL = /(\/API\/(\w+)\/(\w+)\)(?: \*\/|\n +\*\/)\ndeclare \w+ )(\w+)/g;
  const hideMember = (whole, before, owner, member, name) =>
    lacks(`${owner}.${member}`, compat.api[owner]?.[member]) ? `${before}tooNew_${name}` : whole;
  const hideClass = (branch) => (whole, before, name) =>
    lacks(name, branch[name]) ? `${before}tooNew_${name}` : whole;
  return names
    .map((name) => readFileSync(join(folder, name), "utf8").replaceAll("\r\n", "\n"))
    .join("\n")
    .replace(MEMBER, hideMember)
    .replace(GLOBAL, hideMember)
    .replace(/^(declare var )([A-Z]\w+)/gm, hideClass(compat.api))
    .replace(/^( {4}(?:const|var) )([A-Z]\w+)/gm, hideClass(compat.javascript.builtins.Intl));
}

test("the page's own code uses no newer built-in", () => {
  const folder = join(ROOT, "target/oldest-browsers");
  const refused = [
    "Object.groupBy([], String)",
    "new Map().keys().toArray()",
    "new Intl.Segmenter()",
    "AbortSignal.any([])",
    "document.body.showPopover()",
    "requestIdleCallback(() => {})",
    "new Highlight()",
  ];
  const config = {
    extends: "../../tsconfig.json",
    compilerOptions: { noLib: true, lib: null, types: ["vite/client"] },
    include: ["../../www", "*.ts"],
    exclude: ["../../www/listings", "../../www/core/*node.js"],
  };
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "old.d.ts"), oldDeclarations());
  // Where a browser lacks this, setting it does nothing.
  writeFileSync(join(folder, "optional.d.ts"), "interface ErrorConstructor { stackTraceLimit: number }");
  writeFileSync(join(folder, "refused.ts"), refused.map((use) => `// @ts-expect-error\n${use};\n`).join(""));
  writeFileSync(join(folder, "tsconfig.json"), JSON.stringify(config));
  assert.equal(tsc("--project", "target/oldest-browsers"), "");
});

function newerCss(css) {
  const { properties, selectors, types, "at-rules": atRules } = compat.css;
  const named = (name) =>
    featuresIn(types)
      .filter(([other]) => other === name)
      .map(([, feature]) => feature);
  const uses = (pattern, featuresOf) =>
    [...css.replace(/url\(.*?\)|".*?"/g, "").matchAll(pattern)]
      .map(([, ...names]) => ({ name: names.join(": "), features: featuresOf(...names) }))
      .filter(
        ({ features }) => features.length > 0 && features.every((one) => isTooNew(one, { prefixed: true })),
      )
      .map(({ name }) => name);
  const found = [
    ...uses(/[{;]([a-z-]+):(?=[^{}]*[;}])/g, (name) => [properties[name]]),
    ...uses(/[{;]([a-z-]+):([a-z-]+)(?=[^{}]*[;}])/g, (name, value) => [properties[name]?.[value]]),
    ...uses(/:([a-z-]+)(?=[^;{}]*\{)/g, (name) => [selectors[name]]),
    ...uses(/@([a-z-]+)/g, (name) => [atRules[name]]),
    ...uses(/([a-z-]+)\((?=[^{}]*[;}])/g, named),
    ...uses(/[ :(][\d.]+([a-z]+)\b/g, (unit) => [types.length[unit]]),
  ];
  return [...new Set(found)].filter((name) => !OPTIONAL.has(name.split(":")[0]));
}

test("the styles use nothing newer", () => {
  const sample =
    "@starting-style{a:popover-open{field-sizing:fixed;color:light-dark(red,red);width:1cap;grid-template-rows:subgrid}}";
  assert.deepEqual(
    newerCss(sample).filter((name) => name !== "field-sizing: fixed"),
    ["field-sizing", "grid-template-rows: subgrid", "popover-open", "starting-style", "light-dark", "cap"],
  );
  for (const { name, bytes } of built(".css")) assert.deepEqual(newerCss(String(bytes)), [], name);
});

test("the WebAssembly modules use no newer proposal", () => {
  // The compiler's names, and MDN's.
  const proposals = {
    "bulk-memory": "bulk-memory-operations",
    "bulk-memory-opt": "bulk-memory-operations",
    "call-indirect-overlong": "reference-types",
    multivalue: "multi-value",
    "nontrapping-fptoint": "non-trapping-float-to-int-conversions",
    "reference-types": "reference-types",
    "sign-ext": "sign-extension-operations",
  };
  for (const { name, bytes } of built(".wasm")) {
    const [section] = WebAssembly.Module.customSections(new WebAssembly.Module(bytes), "target_features");
    for (const used of new TextDecoder().decode(section).match(/[a-z][a-z\d-]+/g)) {
      if (used === "mutable-globals") continue; // Part of the first standard.
      const proposal = compat.webassembly[proposals[used]];
      assert.ok(proposal && !isTooNew(proposal), `${used} in ${name}`);
    }
  }
});
