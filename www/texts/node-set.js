/** {0, 1, 8}, in every language. @param {number[]} nodes */
export const set = (nodes) => `{${nodes.toSorted((a, b) => a - b).join(", ")}}`;
