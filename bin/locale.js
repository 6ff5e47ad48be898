// The command's language, which follows the system's locale.
import { check as enCheck } from "../www/texts/en/check.js";
import { command as enCommand } from "../www/texts/en/command.js";
import { check as koCheck } from "../www/texts/ko/check.js";
import { command as koCommand } from "../www/texts/ko/command.js";

const isKorean = /^ko\b/.test(new Intl.NumberFormat().resolvedOptions().locale);

export const t = isKorean ? { check: koCheck, command: koCommand } : { check: enCheck, command: enCommand };

export const { describeError } = t.command;
