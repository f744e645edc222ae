import axe from "axe-core";
import type { Route } from "playwright-core";
import { expect, it } from "vitest";
import { click, describeInChromium, follow, mount, open, PHONE, shows } from "./browser.js";
import { dispute, keyFor, openHub, PATIENT, plantAcrossTiers, start } from "./harness.js";

describeInChromium("the review page", () => {
  it("shows both sides and the evidence, and keeps one, undoes and keeps both", async () => {
    const { url, hub } = await start();
    const conflict = await dispute(hub, "ada");
    await dispute(hub, "bo", ["Office in Oslo", "Office in Lisbon"]);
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
    await shows(page, ".toast p").toEqual(["The decision is undone."]);
    await press("2", "c");
    expect(await hub.listConflicts()).toMatchObject([
      { review: { keep: a.newer.id } },
      { review: { keep: b.older.id } },
      { id: c.id, state: "pending" },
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
    await shows(page, ".empty h2").toEqual(["No memories yet"]);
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
    await shows(page, ".empty h2").toEqual(["No memories yet"]);
    // Each load is answered only once the next has begun.
    let held: Route | undefined;
    await page.route("**/conflicts/search", async (route) => {
      const previous = held;
      held = route;
      await previous?.continue();
    });
    let users = 0;
    const flagAnother = () => dispute(hub, `user-${users++}`).then(() => page.locator(".count").count());
    await expect.poll(flagAnother, { ...PATIENT, interval: 500 }).toBe(1);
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
    await page.getByLabel("What would an agent be told?").fill("Oslo");
    await shows(page, ".told pre").toHaveLength(1);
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
    await click(page, "Retire it");
    await shows(page, ".toast.error p").toEqual([
      expect.stringMatching(/^You are not allowed to change shared memory/),
    ]);
    expect(page.url()).not.toContain(reviewer.key);

    await click(page, "Sign out");
    await signIn(reader.key);
    await shows(page, "nav a").toEqual(["Memory "]);
    await follow(page, "shared memory");
    await shows(page, ".subject").toEqual(["User lives in Lisbon"]);
    await shows(page, ".buttons button").toEqual([]);
  });

  it("tells a key that it was revoked, and carries on with another", async () => {
    const hub = openHub();
    await dispute(hub, "ada");
    const valid = new Set(["Bearer first", "Bearer second"]);
    const grant = { workspaceId: hub.workspaceId, agentId: "kim", permissions: ["read" as const, "review" as const] };
    const authenticate = ({ headers }: Request) => (valid.has(headers.get("authorization") ?? "") ? grant : undefined);
    const page = await open(`${await mount({ hub, authenticate })}/#view=log`);
    await page.getByLabel("API key").fill("first");
    await Promise.all([page.waitForResponse(/events/), click(page, "Sign in")]);
    valid.delete("Bearer first");
    await shows(page, ".problem").toEqual([expect.stringContaining("has been revoked")]);
    await page.getByLabel("API key").fill("second");
    await click(page, "Sign in");
    await shows(page, "h1").toEqual(["Conflict log"]);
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
    await hub.agent("chat").observe("ada", [{ role: "user", content: "I am allergic to peanuts." }]);
    const page = await open(`${url}/#ask=allergies`, PHONE);
    await page.evaluate(axe.source);
    const views = [
      [() => follow(page, "Review"), ".conflict .sides"],
      [() => follow(page, "Log"), ".entry .sides"],
      [() => follow(page, "Memory"), ".exchange"],
      [() => click(page, "Add a memory"), ".modal"],
    ] as const;
    for (const [enter, selector] of views) {
      await enter();
      await page.locator(selector).waitFor();
      for (const colorScheme of ["light", "dark"] as const) {
        await page.emulateMedia({ colorScheme });
        const { violations } = await page.evaluate("axe.run({ preload: false })");
        expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
      }
      expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(360);
    }
  });
});
