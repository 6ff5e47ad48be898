// The command's language, which follows the system's locale.
import { CHECK_TEXTS } from "../www/texts/check.js";
import { command as enCommand } from "../www/texts/en/command.js";
import { diagnosis as enDiagnosis } from "../www/texts/en/diagnosis.js";
import { command as koCommand } from "../www/texts/ko/command.js";
import { diagnosis as koDiagnosis } from "../www/texts/ko/diagnosis.js";

const isKorean = /^ko\b/.test(new Intl.NumberFormat().resolvedOptions().locale);

export const t = isKorean
  ? { check: CHECK_TEXTS.ko, command: koCommand, diagnosis: koDiagnosis }
  : { check: CHECK_TEXTS.en, command: enCommand, diagnosis: enDiagnosis };

export const { describeError } = t.command;
