// Timing. Every time is in milliseconds.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const WARM_UP_MS = 100;
const BATCH_MS = 3;
const BATCHES = 21;

/**
 * @param {number[]} values
 * @param {number} percent
 */
export function percentile(values, percent) {
  return values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1];
}

/** @param {() => unknown} action */
export function timeOnce(action) {
  const start = performance.now();
  action();
  return performance.now() - start;
}

/**
 * One warm run of `action`: the median over batches that are long enough for the clock.
 * @param {() => unknown} action
 */
export function timeWarm(action) {
  let warmUps = 0;
  for (const end = performance.now() + WARM_UP_MS; performance.now() < end; warmUps++) action();
  const runs = Math.ceil((warmUps * BATCH_MS) / WARM_UP_MS);
  const batch = () => {
    for (let run = 0; run < runs; run++) action();
  };
  const times = Array.from({ length: BATCHES }, () => timeOnce(batch) / runs);
  return percentile(times, 50);
}

/**
 * @template Result
 * @param {(folder: string) => Result} action
 */
export function inTemporaryFolder(action) {
  const folder = mkdtempSync(join(tmpdir(), "sheep-and-wolves-bench-"));
  try {
    return action(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
