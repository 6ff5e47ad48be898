// The type checker reads pkg/, so build first.
import { run } from "./run.js";

run("Checking Rust formatting", "cargo", ["fmt", "--check"]);
run("Linting Rust", "cargo", ["clippy", "--all-targets", "--", "-D", "warnings"]);
run("Linting JavaScript and CSS", "biome", ["ci", "--error-on-warnings"]);
run("Checking types", "tsc", []);
