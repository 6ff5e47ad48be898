/** @import { Problem } from "../../core/parse.js" */

import { count, counted } from "./numbers.js";

const EXAMPLE = "[0,0,1], [[0,1],[0,2]]";

/** @param {number[]} nodes */
const listed = (nodes) => nodes.slice(0, 8).join(", ") + (nodes.length > 8 ? ", …" : "");

/** @type {Record<string, (details: any) => string>} */
const byCode = {
  NO_NODES: () => "A tree needs at least node 0.",
  TOO_MANY_NODES: ({ nodes, limit }) => `That makes ${nodes} nodes, and the limit is ${limit}.`,
  BAD_ANIMAL: ({ node, value }) => `info[${node}] is ${value}, but it must be 0 (sheep) or 1 (wolf).`,
  WOLF_ROOT: () => "Node 0 must be a sheep.",
  EDGE_COUNT: ({ nodes, edges }) =>
    `A tree of ${counted(nodes, "node")} needs ${counted(nodes - 1, "edge")}, but there ${edges === 1 ? "is" : "are"} ${edges}.`,
  NO_SUCH_NODE: ({ node, last }) => `There is no node ${node}: nodes count from 0 to ${last}.`,
  ROOT_HAS_PARENT: () => "Edges are [parent, child], and node 0 has no parent.",
  REPEATED_EDGE: ({ parent, node }) => `The edge [${parent}, ${node}] is given twice.`,
  TWO_PARENTS: ({ node, parents }) => `Node ${node} has two parents, ${parents[0]} and ${parents[1]}.`,
  THREE_CHILDREN: ({ node }) => `Node ${node} cannot have three children: a binary tree allows two.`,
  UNREACHABLE: ({ nodes }) =>
    `${nodes.length === 1 ? "Node" : "Nodes"} ${listed(nodes)} cannot be reached from node 0.`,

  TEXT_TOO_LARGE: () => "That is larger than the limit of 1 MB. Use only the part with the tree.",
  NOT_TEXT: () => "This is not UTF-8 text. Save the file as UTF-8, or paste its text.",
  UNREADABLE_FILE: ({ file }) => `"${file}" could not be read. Is it a folder?`,
  TOO_DEEP: ({ limit }) => `The brackets are nested deeper than the limit of ${limit}.`,
  EMPTY_TEXT: () => `There is nothing to read. A tree looks like ${EXAMPLE}`,
  NO_TREE: () => `No tree was found. A solution goes in Check my code. A tree looks like ${EXAMPLE}`,
  EDGES_MISSING: ({ nodes }) => `The edges are missing for this info of ${counted(nodes, "node")}.`,
  INFO_MISSING: ({ nodes }) =>
    `The info is missing for these edges. Write it out as a list of ${nodes} 0s and 1s.`,
  AMBIGUOUS_LISTS: () =>
    "It is not clear which info goes with these edges. Write each info next to its edges.",
  UNCLOSED_LIST: ({ list }) =>
    `The ${list === "info" ? "info" : "edge"} list is not closed. Was the text cut off?`,
  NEGATIVE_NUMBER: ({ text }) => `${text} is negative, and a tree's numbers start at 0.`,
  FRACTIONAL_NUMBER: ({ text }) => `${text} has a decimal point, and a tree holds only whole numbers.`,
  HUGE_NUMBER: ({ text }) => `${text} is too large to be a node or an animal.`,
  UNEXPECTED_TEXT: ({ text }) => `"${text}" does not belong here. Write the list out in plain numbers.`,
  NOT_A_PAIR: ({ numbers }) => `An edge is [parent, child], but this one has ${counted(numbers, "number")}.`,

  LINK_MISSING_FIELD: ({ field }) => `This link has no ${field}. It may have been cut short.`,
  LINK_BAD_FIELD: ({ field, value, choices }) =>
    `This link is damaged: ${field} cannot be "${value}".${choices ? ` It takes ${choices.join(", ")}.` : ""}`,
  LINK_REPEATED_FIELD: ({ field }) => `This link is damaged: it gives two values for ${field}.`,
  LINK_BAD_TREE: ({ cause }) => `This link's tree is damaged or cut short. ${errors.describe(cause)}`,
  LINK_STEP_PAST_END: ({ step, last }) =>
    `This link asks for step ${count(step)}, but the search ends at step ${count(last)}.`,
};

export const errors = {
  byCode,
  /**
   * The cause, as a sentence. The place is left to `place`.
   * @param {unknown} error
   * @returns {string}
   */
  describe(error) {
    const { code, message } = Object(error);
    return Object.hasOwn(byCode, code) ? byCode[code](error) : `Something went wrong: ${message ?? error}`;
  },
  /** @param {Problem} problem */
  place: ({ line, column }) => `Line ${line}, column ${column}`,
};
