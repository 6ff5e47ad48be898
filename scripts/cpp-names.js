// Asks g++ which names each standard header declares, and writes www/check/cpp/names.json.
// Run it by hand, with the g++ that the judge is taken to have.
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./run.js";

const HEADERS =
  `algorithm array bitset cassert cctype cfloat chrono climits cmath complex cstddef cstdint cstdio
  cstdlib cstring ctime deque forward_list fstream functional iomanip iostream istream iterator limits list map
  memory numeric optional ostream queue random regex set sstream stack stdexcept string string_view tuple
  type_traits unordered_map unordered_set utility variant vector`.split(/\s+/);
const EVERYTHING = "bits/stdc++.h";
/** Threads, wide characters and the variants of each function of mathematics are most of the names. */
const NEVER_USED =
  /^(pthread|sched|atomic|memory_order|isw|tow|wcs|wmem|posix)|(f\d{2,3}x?|_r|_l|_unlocked|48)$/;

/** @type {(source: string, ...flags: string[]) => import("node:child_process").SpawnSyncReturns<string>} */
const compile = (input, ...flags) =>
  spawnSync("g++", ["-std=gnu++17", "-fdiagnostics-plain-output", ...flags, "-xc++", "-"], {
    input,
    encoding: "utf8",
    maxBuffer: 2 ** 28,
    env: { ...process.env, LC_ALL: "C" },
  });

/**
 * A name is declared if one of our own, in another namespace, makes it ambiguous.
 * @type {(header: string, names: string[]) => string[]}
 */
function declaredBy(header, names) {
  const probes = names.map(
    (name, i) => `#ifdef ${name}\n#error '${name}' is ambiguous\n#else
      namespace own { int ${name}; } void use${i}() { (void)${name}; }\n#endif`,
  );
  const source = `#include <${header}>\nnamespace std {} namespace own {}
    using namespace std; using namespace own;\n${probes.join("\n")}`;
  const { stderr } = compile(source, "-fsyntax-only");
  return names.filter((name) => stderr.includes(`'${name}' is ambiguous`));
}

const words = compile(`#include <${EVERYTHING}>`, "-E", "-P", "-dD").stdout.match(
  /\b([a-z]\w*|[A-Z][A-Z\d]*_(MAX|MIN)|__gcd)\b/g,
);
const OPERATORS = /^(and|or|not|xor|compl|bitand|bitor)(_eq)?$|^(defined|own|std|main)$/;
const candidates = [...new Set(words)].filter((word) => !NEVER_USED.test(word) && !OPERATORS.test(word));
// A keyword would throw the parser off the names that follow it, and only a keyword cannot be a label.
const keywordErrors = compile(
  candidates.map((word) => `void f_${word}() { goto ${word}; }`).join("\n"),
  "-fsyntax-only",
).stderr;
const names = declaredBy(
  EVERYTHING,
  candidates.filter((word) => keywordErrors.includes(`label '${word}' used but not defined`)).sort(),
);

const declared = HEADERS.map((header) => ({ header, names: new Set(declaredBy(header, names)) }));
/** @type {Record<string, string>} The names that the same headers declare, under those headers. */
const table = {};
for (const name of names) {
  const headers = declared.filter(({ names }) => names.has(name));
  // The first is the one to suggest: the name's own, or else the smallest.
  headers.sort((a, b) => +(b.header === name) - +(a.header === name) || a.names.size - b.names.size);
  const key = headers.map(({ header }) => header).join(" ");
  table[key] = key in table ? `${table[key]} ${name}` : name;
}
writeFileSync(join(ROOT, "www/check/cpp/names.json"), `${JSON.stringify(table, null, 2)}\n`);
