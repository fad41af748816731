import { execFileSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

export default defineConfig({
  outputDir: "../../../target/playwright",
  workers: 1,
  maxFailures: 3,
  timeout: 240_000,
  expect: { timeout: 60_000 },
  reporter: "list",
  use: {
    baseURL: process.env.SERVER,
    actionTimeout: 60_000,
    locale: "en-GB",
    launchOptions: { executablePath: execFileSync("which", ["chromium"]).toString().trim() },
  },
});
