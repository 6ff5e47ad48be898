// A result in sentences, for the page and the command.

/**
 * @typedef {typeof import("../texts/en/check.js").check} Texts
 * @typedef {import("./result.js").Result} Result
 * @typedef {object} Explanation
 * @property {keyof Texts["verdicts"]} kind The verdict as it is told: one without a memo is `correct`.
 * @property {string} headline
 * @property {string} [caveat] Belongs in the headline: that there was time for few trees.
 * @property {string} lead What happened.
 * @property {string[]} notes What to make of it.
 * @property {{ cost: string, notes: string[], memo?: string }} [speed] For `correct`: the second point.
 */

/**
 * @param {Result} result
 * @param {Texts} t
 * @returns {Explanation}
 */
export function explain(result, t) {
  const { tried, untried = 0, dropped = [] } = result;
  const kind = kindOf(result);
  const language = result.language && t.languages[result.language];
  const isFew = (kind === "passed" || kind === "correct") && untried > tried;
  const { lead, notes } = explainVerdict(kind, result, t);
  return {
    kind,
    headline: t.verdicts[kind],
    caveat: isFew ? t.fewTried(tried) : undefined,
    lead,
    notes: [
      ...notes,
      ...(dropped.length > 0 ? [t.dropped(dropped)] : []),
      ...(result.notes ?? []).map((note) => t.notes[note.kind]({ ...note, language })),
    ],
    speed: kind === "correct" ? explainSpeed(result, t) : undefined,
  };
}

/** @type {(result: Result) => Explanation["kind"]} */
function kindOf({ verdict, cause }) {
  if (verdict === "slow") return cause === "endless" ? "endless" : "correct";
  return verdict ?? "unchecked";
}

/** @type {(kind: Explanation["kind"], result: Result, t: Texts) => { lead: string, notes: string[] }} */
function explainVerdict(kind, result, t) {
  const { cause, tried, got, gotType, untried, unclosed, braces, line = 0, calls = 0, seconds = 0 } = result;
  const nodes = result.info?.length ?? 0;

  if (kind === "passed" || kind === "correct") {
    const lead = kind === "passed" ? t.passed(tried) : t.correct(tried);
    return { lead, notes: untried ? [t.untried(untried)] : [] };
  }
  if (kind === "endless")
    return { lead: t.ranPast(nodes, seconds), notes: [t.endless(calls), t.finished(tried)] };
  const size = nodes ? [result.minimal ? t.minimal : t.notMinimal] : [];
  if (kind === "wrong") {
    const hints = typeof got === "number" ? [] : [t.notANumber[gotType ?? "other"]];
    return { lead: t.wrong(nodes, result.expected ?? 0, got ?? ""), notes: [...hints, ...size] };
  }
  const hints = [
    ...(unclosed ? [t.unclosed(unclosed, line)] : braces ? [t.braces(braces)] : []),
    ...(result.message?.startsWith("UnboundLocalError") ? [t.unboundLocal] : []),
  ];
  return { lead: t.causes[/** @type {keyof Texts["causes"]} */ (cause)], notes: [...hints, ...size] };
}

/** @type {(result: Result, t: Texts) => Explanation["speed"]} */
function explainSpeed({ info, cause, estimated, seconds = 0, calls = 0, sets = 0, language }, t) {
  const nodes = info?.length ?? 0;
  const cost = estimated
    ? t.wouldTake(seconds)
    : cause === "memory"
      ? t.ranOutOfMemory(nodes)
      : t.ranPast(nodes, seconds);
  return { cost, notes: [t.judge, t.repeats(calls, sets)], memo: memoIn(language, t.memo) };
}

/** @type {Record<string, string[] | undefined>} A comment's sign; then how to make a memo, ask it and add to it. */
const MEMOS = {
  python: ["#", "seen = set()", "if mask in seen: return", "seen.add(mask)"],
  javascript: ["//", "const seen = new Set();", "if (seen.has(mask)) return;", "seen.add(mask);"],
  java: ["//", "boolean[] seen = new boolean[1 << 17];", "if (seen[mask]) return;", "seen[mask] = true;"],
  cpp: ["//", "vector<bool> seen(1 << 17);", "if (seen[mask]) return;", "seen[mask] = true;"],
};

/** @type {(language: string | undefined, comments: Texts["memo"]) => string | undefined} */
function memoIn(language, { once, each, value }) {
  const [sign, make, ask, add] = MEMOS[language ?? ""] ?? [];
  return sign && `${sign} ${once}\n${make}\n\n${sign} ${each}\n${ask}  ${sign} ${value}\n${add}`;
}

/**
 * The heart of a result in a line or two, for a table of many.
 * @param {Result} result
 * @param {Texts} t
 */
export function summarise(result, t) {
  const { kind, caveat, lead, speed } = explain(result, t);
  const { info, edges, expected, got, line, message, diagnosis } = result;
  if (kind === "passed" || speed) return [caveat, speed?.cost].filter(Boolean).join("\n");
  const error = [line && t.line(line), message?.split("\n")[0] ?? lead].filter(Boolean).join(": ");
  if (!info) return error;
  const ending =
    kind === "wrong" ? t.answerAndGot(expected ?? 0, got ?? "") : kind === "crashed" ? error : "";
  const place = diagnosis && kind !== "crashed" ? ` (${t.line(diagnosis.lines[0])})` : "";
  return `${JSON.stringify(info)}, ${JSON.stringify(edges)}\n${ending}${place}`.trim();
}
