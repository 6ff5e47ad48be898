/** @typedef {typeof import("../texts/en/check.js").check} Texts */

/**
 * A result in sentences, for the page and the command.
 * @param {import("./result.js").Result} result
 * @param {Texts} t
 * @returns {{ lead: string, notes: string[] }} What happened, then what to make of it.
 */
export function explain(result, t) {
  const { lead, notes } = explainVerdict(result, t);
  return { lead, notes: result.dropped?.length ? [...notes, t.dropped(result.dropped)] : notes };
}

/** @type {typeof explain} */
function explainVerdict(result, t) {
  const { verdict, cause, tried, got, untried, calls = 0, sets = 0, seconds = 0 } = result;
  const nodes = result.info?.length ?? 0;
  const expected = result.expected ?? 0;

  if (verdict === "passed") return { lead: t.passed(tried), notes: untried ? [t.untried(untried)] : [] };
  if (verdict === "slow") {
    const ending = cause === "memory" ? t.ranOutOfMemory(nodes) : t.ranPast(nodes, seconds);
    const notes = cause === "endless" ? [t.endless(calls)] : [t.judge, t.repeats(calls, sets)];
    return { lead: `${t.finished(tried)} ${ending}`, notes };
  }
  const size = nodes ? [result.minimal ? t.minimal : t.notMinimal] : [];
  if (verdict === "crashed") {
    const hints = result.message?.startsWith("UnboundLocalError") ? [t.unboundLocal] : [];
    return { lead: t.causes[/** @type {keyof Texts["causes"]} */ (cause)], notes: [...hints, ...size] };
  }
  const hint = typeof got !== "number" ? t.notANumber : got < expected ? t.tooFew : t.tooMany;
  return { lead: t.wrong(nodes, expected, got ?? ""), notes: [hint, ...size] };
}
