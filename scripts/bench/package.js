// The package's functions, warm, against the baselines.

import { allSheepTree } from "../../www/core/generate.js";
import { parse, record, STRATEGIES, solve } from "../../www/core/node.js";
import { timeCppBitmask, timeJavaVisited, timeJsBitmask } from "./baselines/time.js";
import { percentile, timeOnce, timeWarm } from "./measure.js";
import { count, duration, printTable, rounded, size } from "./report.js";
import { combs, LEGAL_TREES, sheepNearRoot, TREES, WORST_TREE } from "./trees.js";

/** @import { Log } from "../../www/core/log.js" */
/** @import { Target } from "./report.js" */

/** Java takes minutes on the worst legal tree, so it runs this one and is scaled by calls. */
const JAVA_TREE = allSheepTree(14);

/** @returns {Target[]} */
export function measure() {
  printFunctions();
  printRecording();
  const [baseline] = timeJsBitmask([WORST_TREE]);
  return [...logTargets(baseline), ...legalSolveTargets(), largeSolveTarget(baseline), combTarget()];
}

/** @param {Log} log */
function timeSeek(log) {
  const steps = Array.from({ length: 4096 }, () => Math.floor(Math.random() * log.steps));
  let next = 0;
  return timeWarm(() => log.at(steps[next++ % steps.length]));
}

function printFunctions() {
  const rows = Object.entries(TREES).map(([name, tree]) => {
    const text = `${JSON.stringify(tree.info)}, ${JSON.stringify(tree.edges)}`;
    const log = record(tree, "frontier");
    const times = [timeWarm(() => parse(text)), timeWarm(() => solve(tree)), timeSeek(log)];
    const cells = [...times.map(duration), size(log.bytes), count(log.calls) + (log.complete ? "" : ", cut")];
    log.free();
    return [name, ...cells];
  });
  printTable("Package", ["tree", "`parse`", "`solve`", "`log.at`", "`frontier` log", "its calls"], rows);
}

function printRecording() {
  const rows = Object.entries(TREES).map(([name, tree]) => [
    name,
    ...STRATEGIES.map((strategy) => duration(timeWarm(() => record(tree, strategy).free()))),
  ]);
  printTable("Recording", ["tree", ...STRATEGIES.map((strategy) => `\`${strategy}\``)], rows);
}

/**
 * @param {number} baseline
 * @returns {Target[]}
 */
function logTargets(baseline) {
  const [log, smallLog] = [WORST_TREE, JAVA_TREE].map((tree) => record(tree, "visited"));
  const recording = timeWarm(() => record(WORST_TREE, "visited").free());
  const seek = timeSeek(log);
  const { bytes } = log;
  log.free();
  smallLog.free();
  const smallJava = timeJavaVisited(JAVA_TREE);
  const java = smallJava && (smallJava * log.calls) / smallLog.calls;
  const scaling = `scaled from ${duration(smallJava)} for ${count(smallLog.calls)} calls`;
  return [
    {
      what: "recording the worst legal tree",
      target: "500,000x faster than the Java `visited` listing",
      figure: java
        ? `${rounded(java / recording)}x: ${duration(recording)} against ${duration(java)} (${scaling})`
        : `${duration(recording)}; no JDK`,
      met: java ? java / recording >= 500_000 : undefined,
    },
    {
      what: "`log.at` at random steps of that log",
      target: "0.25 baseline runs or less",
      figure: `${rounded(seek / baseline)}: ${duration(seek)} against ${duration(baseline)}`,
      met: seek <= baseline / 4,
    },
    { what: "that log's memory", target: "under 256 KB", figure: size(bytes), met: bytes < 256_000 },
  ];
}

/** @returns {Target[]} */
function legalSolveTargets() {
  const trees = {
    ...LEGAL_TREES,
    "17 nodes, few wolves": sheepNearRoot(17, 25, 1),
    "17 nodes, many wolves": sheepNearRoot(17, 75, 2),
  };
  const jsTimes = timeJsBitmask(Object.values(trees));
  const cppTimes = timeCppBitmask(Object.values(trees));
  const results = Object.entries(trees).map(([name, tree], index) => {
    return { name, tree, ours: timeWarm(() => solve(tree)), js: jsTimes[index], cpp: cppTimes?.[index] };
  });
  printTable(
    "`solve` against the baseline",
    ["tree", "`solve`", "JavaScript baseline", "C++ -O2 baseline"],
    results.map(({ name, ours, js, cpp }) => [name, ...[ours, js, cpp].map(duration)]),
  );
  const [{ ours, js, cpp }] = results.filter(({ tree }) => tree === WORST_TREE);
  /** @type {(name: string, theirs: number | undefined, factor: number) => Target} */
  const against = (name, theirs, factor) => ({
    what: "`solve` on the worst legal tree",
    target: `${factor}x faster than ${name}`,
    figure: theirs
      ? `${rounded(theirs / ours)}x: ${duration(ours)} against ${duration(theirs)}`
      : "no compiler",
    met: theirs ? theirs / ours >= factor : undefined,
  });
  return [against("the baseline", js, 5), against("the baseline in C++", cpp, 2)];
}

/**
 * @param {number} baseline
 * @returns {Target}
 */
function largeSolveTarget(baseline) {
  const trees = Array.from({ length: 1000 }, (_, index) => sheepNearRoot(256, 45 + (index % 41), index));
  const solutions = trees.map((tree) => solve(tree));
  const proven = solutions.filter((solution) => solution.proven).length;
  const answers = solutions.map(({ best }) => best);
  const times = trees.map((tree) => timeOnce(() => solve(tree)));
  printTable(
    "`solve` on 1,000 random 256-node trees",
    ["percentile", "time", "answer"],
    [1, 50, 99, 100].map((rank) => [rank, duration(percentile(times, rank)), percentile(answers, rank)]),
  );
  const slow = percentile(times, 99);
  return {
    what: "`solve` on 1,000 random 256-node trees",
    target: "all proven; 99th percentile under 50 baseline runs",
    figure: `${count(proven)} proven; ${rounded(slow / baseline)} runs (${duration(slow)})`,
    met: proven === trees.length && slow < 50 * baseline,
  };
}

/** @returns {Target} */
function combTarget() {
  const trees = combs(300);
  const proven = trees.filter((tree) => solve(tree).proven).length;
  const slowest = Math.max(...trees.map((tree) => timeOnce(() => solve(tree))));
  return {
    what: "`solve` on 300 families of combs, at every length",
    target: "all proven, each within 16 ms",
    figure: `${count(proven)} of ${count(trees.length)} proven; ${duration(slowest)} at worst`,
    met: proven === trees.length && slowest < 16,
  };
}
