import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import axe from "axe-core";
import { type Browser, chromium, type Page, type Route } from "playwright-core";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { dispute, keyFor, PATIENT, plantAcrossTiers, start } from "./harness.js";

const executablePath =
  process.env.MNEMOS_CHROMIUM ||
  (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)))
    .find(existsSync);

if (!executablePath) {
  it("the review page", ({ skip }) => {
    const missing = "there is no Chromium on PATH, and MNEMOS_CHROMIUM is not set";
    if (process.env.MNEMOS_REQUIRE_BROWSER === "1") throw new Error(`The browser tests are required, but ${missing}.`);
    process.stderr.write(`Skipped the browser tests: ${missing}.\n`);
    skip(missing);
  });
}

describe.runIf(executablePath)("the review page in Chromium", () => {
  let browser: Browser;
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath });
  });
  afterAll(() => browser.close());

  /** Each test also fails on a script error, a breach of the CSP, or a request to anywhere else. */
  async function open(url: string) {
    const page = await browser.newPage();
    page.setDefaultTimeout(60_000);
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
  const shows = (page: Page, selector: string) => expect.poll(() => page.locator(selector).allTextContents(), PATIENT);
  const click = (page: Page, name: string | RegExp) => page.getByRole("button", { name }).click();

  it("shows both sides and the evidence, and keeps one, undoes and keeps both", async () => {
    const { url, hub } = await start();
    const conflict = await dispute(hub, "ada");
    await dispute(hub, null, ["Office in Oslo", "Office in Lisbon"]);
    const page = await open(url);
    await shows(page, "blockquote").toEqual(["User lives in Oslo", "User lives in Lisbon"]);
    await shows(page, "mark").toEqual(["Oslo", "Lisbon"]);
    await shows(page, ".side").toEqual([expect.stringContaining("crm"), expect.stringContaining("chat")]);
    await shows(page, ".evidence bdi").toEqual(conflict.evidence.map(({ detail }) => detail));
    expect(await page.locator(".side time").first().getAttribute("datetime")).toBe(conflict.older.at);

    await page.getByRole("button", { name: "Keep the later" }).dblclick({ delay: 150 });
    await shows(page, ".count").toEqual(["1"]);
    expect(await hub.listConflicts()).toMatchObject([{ review: { keep: conflict.newer.id } }, { state: "pending" }]);
    await click(page, "Undo");
    await shows(page, ".count").toEqual(["2"]);
    await click(page, /Office in Oslo/);
    await click(page, "Keep both");
    await shows(page, ".count").toEqual(["1"]);
    expect(await hub.listConflicts()).toMatchObject([{ state: "pending" }, { review: { keep: "both" } }]);

    await page.getByRole("link", { name: "Log" }).click();
    await click(page, "Undo this decision");
    await shows(page, ".count").toEqual(["2"]);
  });

  it("works by keyboard alone", async () => {
    const { url, hub } = await start();
    const [a, b, c] = [await dispute(hub, "a"), await dispute(hub, "b"), await dispute(hub, "c")];
    const page = await open(url);
    const press = async (key: string, thenUser: string) => {
      await page.keyboard.press(key);
      await shows(page, ".detail header a").toEqual([thenUser]);
    };
    await shows(page, ".count").toEqual(["3"]);
    await press("j", "b");
    await press("1", "c");
    expect(await page.evaluate("document.activeElement.getAttribute('aria-current')")).toBe("true");
    await press("ArrowUp", "a");
    await press("b", "c");
    await page.keyboard.press("u");
    await shows(page, ".count").toEqual(["2"]);
    await press("2", "a");
    expect(await hub.listConflicts()).toMatchObject([
      { id: a.id, state: "pending" },
      { review: { keep: b.older.id } },
      { review: { keep: c.newer.id } },
    ]);

    await page.keyboard.press("?");
    await page.getByRole("dialog").waitFor();
    await page.keyboard.press("1");
    await page.keyboard.press("Escape");
    await page.keyboard.press("m");
    await shows(page, "h1").toEqual(["Memory"]);
    expect(await hub.listConflicts({ state: "pending" })).toHaveLength(1);
  });

  it("runs a check, and shows what is flagged while it is open", async () => {
    const { url, hub } = await start();
    await plantAcrossTiers(hub.workspace("a/b"), "ada");
    const page = await open(url);
    await shows(page, ".empty h2").toEqual(["Nothing to review"]);
    await page.getByLabel("Workspace").fill("a/b");
    await Promise.all([page.waitForResponse(/events\?workspaceId=a%2Fb/), page.keyboard.press("Enter")]);
    await click(page, "Run check");
    await shows(page, ".toast p").toEqual(["The check found 1 contradiction to review."]);
    await dispute(hub.workspace("a/b"), "bo");
    await shows(page, ".count").toEqual(["2"]);
  });

  it("keeps up while events come faster than it can load", async () => {
    const { url, hub } = await start();
    const page = await open(url);
    await shows(page, ".empty h2").toEqual(["Nothing to review"]);
    // Each load is answered only once the next has begun.
    let held: Route | undefined;
    await page.route("**/conflicts/list", async (route) => {
      const previous = held;
      held = route;
      await previous?.continue();
    });
    let users = 0;
    const flagAnother = () => dispute(hub, `user-${users++}`).then(() => page.locator(".count").count());
    await expect.poll(flagAnother, { ...PATIENT, interval: 500 }).toBe(1);
  });

  it("browses and searches by tier, with a timeline of one fact", async () => {
    const { url, hub } = await start();
    const agent = hub.agent("crm");
    for (const [at, city] of [
      ["2021-01-01", "Oslo"],
      ["2022-01-01", "Lisbon"],
      ["2023-01-01", "Rome"],
    ]) {
      await agent.remember("zoe/1", `User moved to ${city}`, { at });
    }
    await agent.remember("zoe/1", "User's sister lives in Rome");
    await agent.remember("zoe/1", "The invoice was paid", { tier: "daily-notes" });
    await agent.remember("ada", "User has a dog");
    const page = await open(`${url}/#view=memory`);
    await shows(page, ".line").toEqual(["User has a dog"]);
    await page.getByLabel("User", { exact: true }).fill("zoe/1");
    await page.keyboard.press("Enter");
    const timeline = ["User moved to Rome", "User moved to Lisbon", "User moved to Oslo"];
    await shows(page, ".timeline p:first-child").toEqual(timeline);

    await page.getByLabel("Include retired").check();
    await click(page, /Oslo/);
    await shows(page, ".timeline p:first-child").toEqual(timeline);
    await page.getByLabel("Daily notes").check();
    await shows(page, ".line").toEqual(["The invoice was paid"]);
    await page.getByLabel("All", { exact: true }).check();
    await page.keyboard.press("/");
    await page.keyboard.type("sister");
    await shows(page, "blockquote").toEqual(["User's sister lives in Rome"]);
  });

  it("shows HTML as text", async () => {
    const { url, hub } = await start();
    const html = `<img src=x onerror="document.title='run'"><script>document.title='run'</script><b>&amp;</b>`;
    const texts: [string, string] = [`${html} Oslo`, `</blockquote>${html} Lisbon`];
    await dispute(hub, html, texts);
    await hub.agent(html).remember(html, html, { tags: [html], metadata: { [html]: html }, tier: "graph" });
    const page = await open(url);
    const injected = page.locator("main :is(img, script, b)");
    await shows(page, "blockquote").toEqual(texts);
    expect(await injected.count()).toBe(0);
    await page.getByRole("link", { name: html }).click();
    await click(page, /Graph/);
    await shows(page, ".detail dd").toContain(html);
    expect(await injected.count()).toBe(0);
    expect(await page.title()).toContain("Mnemos");
    expect((await fetch(url)).headers.get("content-security-policy")).toMatch(
      /^default-src 'none'; script-src 'self';/,
    );
  });

  it("asks for a key, and shows what that key may see", async () => {
    const [reviewer, reader] = [keyFor(["read", "review"]), keyFor(["read"])];
    const { url, hub } = await start({ keys: [reviewer, reader] });
    await dispute(hub.workspace("acme"), null);
    const page = await open(url);
    const signIn = async (key: string) => {
      await page.getByLabel("API key").fill(key);
      await click(page, "Sign in");
    };
    await signIn("wrong");
    await shows(page, ".problem").toEqual([expect.stringContaining("not known")]);
    await signIn(reviewer.key);
    await shows(page, ".count").toEqual(["1"]);
    await page.reload();
    await click(page, "Keep the later");
    await shows(page, ".toast.error p").toEqual([expect.stringContaining("share")]);
    expect(page.url()).not.toContain(reviewer.key);

    await click(page, "Sign out");
    await signIn(reader.key);
    await shows(page, "nav a").toEqual(["Memory "]);
  });

  it("says when the server is gone", async () => {
    const { url, hub, close } = await start();
    await dispute(hub, "ada");
    const page = await open(url);
    await shows(page, ".count").toEqual(["1"]);
    await close();
    await shows(page, "[role=status]").toEqual(["Reconnecting…"]);
    await click(page, "Keep both");
    await shows(page, ".toast.error p").toEqual([expect.stringContaining("cannot be reached")]);
  });

  it("passes axe's accessibility rules in light and dark, and fits a phone", async () => {
    const { url, hub } = await start();
    await dispute(hub, "ada", ["User lives in Oslo", `User lives in ${"Lisbon".repeat(40)}`]);
    const page = await open(url);
    await page.evaluate(axe.source);
    await page.setViewportSize({ width: 360, height: 800 });
    for (const view of ["Review", "Memory"]) {
      await page.getByRole("link", { name: view }).click();
      await page.locator(view === "Review" ? ".sides" : ".timeline").waitFor();
      for (const colorScheme of ["light", "dark"] as const) {
        await page.emulateMedia({ colorScheme });
        const { violations } = await page.evaluate("axe.run({ preload: false })");
        expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
      }
      expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(360);
    }
  });
});
