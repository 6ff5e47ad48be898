import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { LANGUAGES } from "../../www/core/languages.js";

export function listingPath(strategy, language) {
  const name = `${strategy}.${LANGUAGES[language].extension}`;
  return fileURLToPath(new URL(`../../www/listings/${name}`, import.meta.url));
}

export const listingSource = (strategy, language) => readFileSync(listingPath(strategy, language), "utf8");

/** Options for a test that needs `program`: skipped with a notice if it is missing, except in CI. */
export function needs(program) {
  const missing = spawnSync(program, ["--version"]).status !== 0;
  return { skip: missing && !process.env.CI && `${program} is not installed` };
}

export function outputLines(program, args, options) {
  const output = execFileSync(program, args, {
    encoding: "utf8",
    maxBuffer: 1 << 30,
    stdio: "pipe",
    ...options,
  });
  return output.trim().split(/\r?\n/);
}
