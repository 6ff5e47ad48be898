// The words about a solution's own run, which the first screen does without.
import { wordDiagnosis } from "../check/diagnose.js";
import { diagnosis as englishDiagnosis } from "./en/diagnosis.js";
import { trace as english } from "./en/trace.js";
import { TEXTS } from "./index.js";
import { diagnosis as koreanDiagnosis } from "./ko/diagnosis.js";
import { trace as korean } from "./ko/trace.js";

/** @import { Texts } from "./index.js" */

/** @param {Texts} t */
export const traceTexts = (t) => (t === TEXTS.ko ? korean : english);

/** @type {(t: Texts, diagnosis: import("../core/trace.js").Diagnosis) => string} */
export const diagnosisText = (t, diagnosis) =>
  wordDiagnosis(diagnosis, t === TEXTS.ko ? koreanDiagnosis : englishDiagnosis);
