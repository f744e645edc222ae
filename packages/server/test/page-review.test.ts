import type { Page } from "playwright-core";
import { expect, it } from "vitest";
import { describeOnBothStores } from "../../../test/stores/backends.ts";
import { storeAt } from "../../../test/stores/store-at.ts";
import { click, describeInChromium, follow, holdRequests, mount, open, PHONE, shows } from "./browser.js";
import { askToForget, dispute, openHub, PATIENT, plantAcrossTiers, start } from "./harness.js";

const looksAt = (page: Page, userId: string) => shows(page, ".detail header a").toEqual([userId]);
const says = (page: Page, text: string) => shows(page, ".toast p").toEqual([expect.stringContaining(text)]);

describeInChromium("the queue and the log", () => {
  describeOnBothStores("under a base path, beside a colleague in another process,", (backend) => {
    it("keeps a settled conflict on screen, and takes back no decision but one's own", async () => {
      const location = backend.create();
      const [hub, elsewhere] = [0, 1].map(() => openHub({ path: undefined, store: storeAt(location) }));
      const colleague = elsewhere.agent("sam", { review: true });
      const [a, b] = [await dispute(hub, "a"), await dispute(hub, "b")];
      const authenticate = () => ({ workspaceId: hub.workspaceId, agentId: "kim", permissions: ["admin" as const] });
      const page = await open(await mount({ hub, authenticate }));
      await looksAt(page, "a");
      await colleague.resolveConflict("a", a.id, { keep: a.older.id });
      await shows(page, ".banner p").toEqual(["sam has already settled this: kept the earlier."]);
      await page.keyboard.press("2");
      await looksAt(page, "a");
      await click(page, "Next conflict");
      await looksAt(page, "b");
      expect(await hub.listConflicts()).toMatchObject([{ review: { agentId: "sam" } }, { state: "pending" }]);

      await page.keyboard.press("2");
      await says(page, "Kept “User lives in Lisbon”");
      await colleague.undo("b", b.id);
      await colleague.resolveConflict("b", b.id, { keep: "both" });
      await page.keyboard.press("u");
      await says(page, "Someone else has changed this conflict");
      expect(await hub.listConflicts({ userId: "b" })).toMatchObject([{ review: { agentId: "sam", keep: "both" } }]);
    });
  });

  it("undoes the decision that is still being saved, and no key goes astray meanwhile", async () => {
    const { url, hub } = await start();
    const [a, b] = [await dispute(hub, "a"), await dispute(hub, "b"), await dispute(hub, "c")];
    const page = await open(url);
    await looksAt(page, "a");
    await page.keyboard.press("1");
    await looksAt(page, "b");
    const release = await holdRequests(page, "conflicts/resolve");
    for (const key of ["2", "1", "j", "u", "b"]) await page.keyboard.press(key);
    release();
    await says(page, "undone");
    await looksAt(page, "b");
    const states = [{ review: { keep: a.older.id } }, { state: "pending" }, { state: "pending" }];
    expect(await hub.listConflicts()).toMatchObject(states);
    await page.keyboard.press("1");
    await looksAt(page, "c");
    expect(await hub.listConflicts()).toMatchObject([states[0], { review: { keep: b.older.id } }, states[2]]);
  });

  it("counts the whole queue, and the keyboard and a reload go past row 100", async () => {
    const { url, hub } = await start({ hub: openHub({ contradictionModel: false }) });
    for (let number = 1; number <= 104; number++) await dispute(hub, `user-${number}`);
    const page = await open(url);
    await shows(page, ".count").toEqual(["104"]);
    for (let row = 1; row < 100; row++) await page.keyboard.press("j");
    await shows(page, ".rows li").toHaveLength(104);
    for (let row = 100; row < 103; row++) await page.keyboard.press("j");
    await looksAt(page, "user-103");
    const [{ id }] = await hub.listConflicts({ userId: "user-103" });
    await expect.poll(() => page.url(), PATIENT).toContain(id);
    await page.reload();
    await shows(page, "[aria-current=true] .facts bdi").toEqual(["user-103"]);
    await page.keyboard.press("b");
    await looksAt(page, "user-104");
    await shows(page, ".count").toEqual(["103"]);
  });

  it("credits a side to the agent whose trust decided it, not to the last who repeated it", async () => {
    const { url, hub } = await start();
    const home = (value: string) =>
      ({ claim: { subject: "user", attribute: "home", value }, cardinality: "one" }) as const;
    await hub.agent("crm", { trust: 0.9 }).remember("ada", "User lives in Oslo", home("Oslo"));
    await hub.agent("scraper", { trust: 0.1 }).remember("ada", "User lives in Oslo", home("Oslo"));
    await hub.agent("chat").remember("ada", "User lives in Lisbon", home("Lisbon"));
    const page = await open(url);
    await shows(page, ".said-by").toEqual(["crm, trust 0.9", "chat, trust 0.5"]);
    await page.getByRole("link", { name: "Trace" }).first().click();
    await shows(page, ".speakers .said-by").toEqual(["crm, trust 0.9", "scraper, trust 0.1"]);
    await follow(page, /Pending/);
    await shows(page, "h1").toEqual(["Waiting for review"]);
  });

  it("asks before a decision that erases, or that changes what every user is told", async () => {
    const { url, hub } = await start({ hub: openHub({ corrections: "delete" }) });
    await dispute(hub, "ada");
    await dispute(hub, null);
    const page = await open(url);
    await click(page, "Keep the later");
    await shows(page, ".modal :is(blockquote, .warning)").toEqual([
      "User lives in Oslo",
      expect.stringContaining("erased"),
    ]);
    await page.keyboard.press("b");
    await page.keyboard.press("Enter");
    await shows(page, ".modal").toEqual([]);
    expect(await hub.listConflicts({ state: "pending" })).toHaveLength(2);
    await page.keyboard.press("2");
    await click(page, "Erase it");
    await looksAt(page, "Shared memory");
    await shows(page, ".toast button").toEqual(["×"]);
    expect(await hub.listConflicts()).toMatchObject([{ older: { status: "erased" } }, { state: "pending" }]);
    await page.keyboard.press("b");
    await shows(page, ".warning").toEqual([expect.stringContaining("every user")]);
  });

  it("words a request to forget as one, and grants it without erasing at once", async () => {
    const { url, hub } = await start({ hub: openHub({ corrections: "delete" }) });
    await askToForget(hub, "ada");
    const page = await open(url);
    await shows(page, ".detail h2").toEqual(["Request to forget"]);
    await shows(page, ".detail button").toEqual(["Keep the memory 1", "Forget it 2"]);
    await click(page, "Forget it");
    await says(page, "Withheld");
    expect(await hub.agent("bot").recall("ada", "Oslo")).toEqual([]);
    await click(page, "Undo");
    await says(page, "undone");
    await click(page, "Keep the memory");
    await says(page, "Kept");
    expect(await hub.agent("bot").recallForPrompt("ada", "Oslo")).toContain("User lives in Oslo");
  });

  it("orders the log by decision, filters it, and keeps that through another view, Back and a reload", async () => {
    const { url, hub } = await start();
    const first = await dispute(hub, "ada");
    await dispute(hub, "bo", ["Bo lives in Oslo", "Bo lives in Málaga"]);
    await plantAcrossTiers(hub, "cy");
    await hub.checkConsistency({ userId: "cy", autoResolve: "keep-newest" });
    await hub.resolveConflict(first.id, { keep: "both" });
    const page = await open(`${url}/#view=log`);
    const lists = (...userIds: string[]) => shows(page, ".rows .facts bdi").toEqual(userIds);
    await lists("ada", "cy", "bo");
    await page.getByLabel("Type").selectOption("Factual conflict");
    await lists("cy");
    await shows(page, ".detail h2").toEqual(["Factual conflict"]);
    await page.goBack();
    await page.getByLabel("Outcome").selectOption("Reviewed or overtaken");
    await lists("ada");
    await page.goBack();
    await page.getByLabel("Search").fill("MALAGA");
    await lists("bo");
    await follow(page, "Memory");
    await shows(page, "h1").toEqual(["Memory"]);
    await follow(page, "Log");
    await page.reload();
    await lists("bo");
    expect(await page.getByLabel("Search").inputValue()).toBe("MALAGA");
  });

  it("keeps both sides and their buttons on a phone's screen, and a chosen memory", async () => {
    const { url, hub } = await start();
    const long = (city: string) => `User lives in ${city}, ${"in a tall house by the water, ".repeat(12)}`;
    for (const userId of "abcdefgh") await dispute(hub, userId, [long("Oslo"), long("Lisbon")]);
    const page = await open(url, PHONE);
    /** Those that are off the screen, or under something else. */
    const hidden = (selector: string) =>
      page.locator(selector).evaluateAll((elements) =>
        elements.flatMap((element) => {
          const { x, top, bottom, width } = element.getBoundingClientRect();
          const isOnTop = (y: number) => element.contains(document.elementFromPoint(x + width / 2, y));
          return isOnTop(top + 1) && isOnTop(bottom - 1) ? [] : [element.textContent];
        }),
      );
    for (const next of "bcd") {
      // Taps this quick on one spot would be a double tap, which decides only once.
      await click(page, "Keep the later");
      await looksAt(page, next);
      await says(page, "Kept");
      expect(await hidden(".side, .actions button, .detail header")).toEqual([]);
    }
    await follow(page, /^d$/);
    await page.locator(".rows li button").last().tap();
    await shows(page, ".subject").toEqual([long("Oslo").trim()].map((text) => expect.stringContaining(text)));
    expect(await hidden(".subject, .detail .buttons")).toEqual([]);
  });
});
