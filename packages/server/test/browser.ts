import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { delimiter, join } from "node:path";
import { getRequestListener } from "@hono/node-server";
import { type AppOptions, createApp } from "@mnemos/server";
import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { PATIENT } from "./harness.js";

const executablePath =
  process.env.MNEMOS_CHROMIUM ||
  (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)))
    .find(existsSync);

let browser: Browser;

export const PHONE = { viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true };

export function describeInChromium(name: string, body: () => void) {
  if (!executablePath) {
    it(name, ({ skip }) => {
      const missing = "there is no Chromium on PATH, and MNEMOS_CHROMIUM is not set";
      if (process.env.MNEMOS_REQUIRE_BROWSER === "1")
        throw new Error(`The browser tests are required, but ${missing}.`);
      process.stderr.write(`Skipped the browser tests: ${missing}.\n`);
      skip(missing);
    });
    return;
  }
  describe(name, () => {
    beforeAll(async () => {
      browser = await chromium.launch({ executablePath });
    });
    afterAll(() => browser.close());
    body();
  });
}

/** Each test also fails on a script error, a breach of the CSP, or a request to anywhere else. */
export async function open(url: string, options: BrowserContextOptions = {}) {
  const page = await browser.newPage(options);
  page.setDefaultTimeout(PATIENT.timeout);
  const problems: string[] = [];
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("console", (line) => /Content Security Policy|Trusted/i.test(line.text()) && problems.push(line.text()));
  page.on("request", (request) => request.url().startsWith(new URL(url).origin) || problems.push(request.url()));
  onTestFinished(async () => {
    await page.close();
    expect(problems).toEqual([]);
  });
  await page.goto(url);
  return page;
}
export const shows = (page: Page, selector: string) =>
  expect.poll(() => page.locator(selector).allTextContents(), PATIENT);
export const click = (page: Page, name: string | RegExp) => page.getByRole("button", { name }).click();

export const follow = (page: Page, name: string | RegExp) => page.getByRole("link", { name }).click();

/** Holds back the page's requests to a route until the returned function is called. */
export async function holdRequests(page: Page, route: string) {
  const { promise, resolve } = Promise.withResolvers<void>();
  await page.route(`**/memory/${route}`, (request) => promise.then(() => request.continue()));
  return resolve;
}

/** As an application would serve it, under a path of its own. Returns the page's address. */
export async function mount(options: AppOptions) {
  const app = createApp({ basePath: "/tools/mnemos", ...options });
  const server = createServer(getRequestListener(app.fetch, { overrideGlobalObjects: false }));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    app.close();
    server.close().closeAllConnections();
  });
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/tools/mnemos`;
}
