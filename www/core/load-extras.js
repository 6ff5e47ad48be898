// In a browser, whatever parses or checks imports this, and so waits for the second
// WebAssembly module. The first screen does without it. In Node, node.js loads both.
import init from "../../pkg/extras.js";

await init();
