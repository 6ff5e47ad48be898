import { availableParallelism } from "node:os";
import { defineConfig } from "@playwright/test";
import { findBrowser } from "../scripts/setup.js";

const port = Number(process.env.TEST_PORT ?? 4317);
// Served from a sub-path, so that every test also shows that dist/ needs no particular one.
const baseURL = `http://127.0.0.1:${port}/some/path/`;

// Chromium starts two processes for each test's address bar, which is a fifth of a short test.
// This list replaces Playwright's, so it repeats what keeps the browser off the network.
const UNUSED_FEATURES = [
  ...["WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "PaintHolding"],
  ...["AimEnabled", "MediaRouter", "NetworkTimeServiceQuerying", "OptimizationHints", "PreconnectToSearch"],
];

export default defineConfig({
  testDir: "browser",
  outputDir: "../test-results",
  reporter: "list",
  // Much of a test is waiting, so even two cores have room for two.
  workers: Math.min(availableParallelism(), 4),
  fullyParallel: true,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  forbidOnly: Boolean(process.env.CI),
  use: {
    baseURL,
    locale: "en-US",
    viewport: { width: 1366, height: 768 },
    launchOptions: { executablePath: findBrowser(), args: [`--disable-features=${UNUSED_FEATURES}`] },
  },
  webServer: {
    command: `npx vite preview --base /some/path/ --host 127.0.0.1 --port ${port} --strictPort`,
    cwd: "..",
    url: baseURL,
  },
});
