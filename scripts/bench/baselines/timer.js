// Times bitmask.js. Reads and prints as bitmask.cpp does.
import { readFileSync } from "node:fs";
import { timeWarm } from "../measure.js";
import { solution } from "./bitmask.js";

const numbers = readFileSync(0, "utf8").split(" ").map(Number);
while (numbers.length) {
  const [nodes] = numbers.splice(0, 1);
  const info = numbers.splice(0, nodes);
  const edges = info.slice(1).map(() => numbers.splice(0, 2));
  console.log(`${solution(info, edges)} ${timeWarm(() => solution(info, edges)) * 1000}`);
}
