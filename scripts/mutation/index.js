// Measures the checker's cases: of the mutants that a long search can break, how many fall to the first 200?
// Usage: npm run mutants [-- SEEDS], where each seed adds about 2,000 trees to the long search.
import { Planner, usualPlan } from "../../www/check/plan.js";
import { printTable } from "../bench/report.js";
import { allMutants, breaker } from "./mutants.js";

const plan = await usualPlan();
const long = [...plan.cheap];
for (let seed = 1; seed <= Number(process.argv[2] ?? 9); seed++)
  long.push(...(await new Planner(seed).whole()).cheap);

const measured = allMutants().map((mutant) => ({
  ...mutant,
  trees: long.findIndex(breaker(mutant.source)) + 1,
}));
const missed = measured.filter(({ trees }) => trees > plan.first.length);

printTable(
  `Mutants, against ${long.length.toLocaleString("en")} trees`,
  ["kind", "mutants", "broken", "by the first 20", "by the first 200", "latest tree needed"],
  [...new Set(measured.map(({ kind }) => kind))].map((kind) => {
    const needed = measured.filter((mutant) => mutant.kind === kind).map(({ trees }) => trees);
    /** @param {number} most */
    const within = (most) => needed.filter((trees) => trees > 0 && trees <= most).length;
    return [kind, needed.length, within(Infinity), within(20), within(200), Math.max(...needed)].map(String);
  }),
);
for (const { name, trees } of missed) console.log(`missed until tree ${trees}: ${name}`);
process.exitCode = missed.length > 0 ? 1 : 0;
