// The page's JavaScript worker, which runs inside sandbox.js.
import { javaScriptHarness } from "../check/javascript/harness.js";
import { serve } from "../check/serve.js";

const importScripts = Reflect.get(globalThis, "importScripts").bind(globalThis);

/**
 * WebKit's stacks have no lines for code that came from `eval`, so the code gets an address.
 * @type {import("../check/javascript/harness.js").Evaluate}
 */
function evaluate(expression) {
  const url = URL.createObjectURL(
    new Blob([`globalThis.$value = ${expression}`], { type: "text/javascript" }),
  );
  importScripts(url);
  URL.revokeObjectURL(url);
  const value = Reflect.get(globalThis, "$value");
  Reflect.deleteProperty(globalThis, "$value");
  return { value, url };
}

globalThis.onmessage = ({ ports: [port] }) => serve(port, () => javaScriptHarness(evaluate));
