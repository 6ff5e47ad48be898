import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

const PKG = new URL("../../pkg/", import.meta.url);

test("no binding returns a bare reference, which can abort Node 20 (see to_js)", () => {
  const files = readdirSync(PKG).filter((name) => name.endsWith(".wasm.d.ts"));
  const exports = files.flatMap((name) => readFileSync(new URL(name, PKG), "utf8").split("\n"));
  assert.ok(exports.some((line) => line.includes("loghandle_totals")));
  assert.deepEqual(
    exports.filter((line) => line.endsWith("=> any;")),
    [],
  );
});

test("recording survives totals that outgrow the optimised code", () => {
  const program = `
    import { record } from "sheep-and-wolves";
    const sheep = (nodes) => JSON.parse(JSON.stringify({
      info: Array(nodes).fill(0),
      edges: Array.from({ length: nodes - 1 }, (_, index) => [index >> 1, index + 1]),
    }));
    const [small, large] = [sheep(3), sheep(17)];
    function callsOf(tree) {
      const log = record(tree);
      log.free();
      return log.calls;
    }
    for (let round = 0; round < 20_000; round++) callsOf(small);
    console.log(callsOf(large));`;
  // Optimising in the foreground makes the test the same on a busy machine.
  const args = ["--no-concurrent-recompilation", "--input-type=module", "--eval", program];
  assert.equal(execFileSync(process.execPath, args, { encoding: "utf8", cwd: PKG }), "2240792613\n");
});
