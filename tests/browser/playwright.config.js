import { defineConfig } from "@playwright/test";

export default defineConfig({
  outputDir: "../../build/playwright",
  // `make test-upgrade` builds the earlier site that it needs.
  testIgnore: process.env.MALPAN_RELEASED ? [] : "upgrade.spec.js",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  reporter: "list",
  use: {
    viewport: { width: 1440, height: 900 },
    locale: "en-GB",
    // Playwright cannot intercept what a service worker answers. offline.spec.js allows it.
    serviceWorkers: "block",
    launchOptions: { executablePath: process.env.MALPAN_CHROMIUM },
  },
});
