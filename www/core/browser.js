import "./load-extras.js";
import init from "../../pkg/core.js";

await init();

export * from "./api.js";
