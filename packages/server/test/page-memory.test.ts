import { readFileSync } from "node:fs";
import type { MemoryHub } from "@mnemos/core";
import type { Permission } from "@mnemos/server";
import { expect, it } from "vitest";
import { describeOnBothStores } from "../../../test/stores/backends.ts";
import { storeAt } from "../../../test/stores/store-at.ts";
import { click, describeInChromium, follow, mount, open, shows } from "./browser.js";
import { dispute, openHub, start, textsOf } from "./harness.js";

const mountFor = (hub: MemoryHub, permissions: Permission[]) =>
  mount({ hub, authenticate: () => ({ workspaceId: hub.workspaceId, agentId: "kim", permissions, trust: 0.3 }) });

describeInChromium("a user's memory", () => {
  describeOnBothStores("under a base path", (backend) => {
    it("traces a trusted agent's memory to its words, then corrects, pins and forgets it", async () => {
      const hub = openHub({ path: undefined, store: storeAt(backend.create()) });
      const agent = hub.agent("crm", { trust: 0.9 });
      const chat = [
        "Hello!",
        "Hello. What can I do for you?",
        "I live in Oslo.",
        "Noted.",
        "What time is it?",
        "Noon.",
      ];
      const messages = chat.map((content, turn) => ({ role: turn % 2 ? "assistant" : "user", content }) as const);
      await agent.observe("a/b", messages, { sessionId: "s1" });
      const page = await open(`${await mountFor(hub, ["read", "write", "review"])}/#view=memory`);
      await click(page, /Oslo.*Profile/);
      await shows(page, ".exchange p").toEqual(chat.slice(1, 4));
      await shows(page, ".exchange .source p").toEqual(["I live in Oslo."]);

      await click(page, "Correct");
      await page.getByLabel("What is true").fill("I live in Bergen.");
      await click(page, "Save the correction");
      await shows(page, ".timeline p:first-child").toEqual(["I live in Bergen.", expect.stringContaining("Oslo")]);
      await click(page, /^Pin$/);
      await shows(page, ".rows .badge").toContain("Pinned");
      const question = "Where do I live?";
      await page.getByLabel("What would an agent be told?").fill(question);
      const { pinned, relevant } = await agent.recallPromptParts("a/b", question, { recentFacts: 10 });
      await shows(page, ".told pre").toEqual([pinned, relevant].filter(Boolean));
      expect([pinned, relevant]).toEqual([expect.stringContaining("Bergen"), expect.not.stringContaining("Oslo")]);
      await click(page, "Unpin");
      await shows(page, ".rows .badge").not.toContain("Pinned");

      await page.locator(".timeline a").click();
      await shows(page, ".subject").toEqual([expect.stringContaining("Oslo")]);
      await click(page, /^Forget$/);
      await click(page, "Forget it");
      await shows(page, ".toast p").toEqual(["The memory is forgotten."]);
      expect(textsOf((await agent.list("a/b", { status: "all" })).memories).join()).not.toContain("Oslo");
      await shows(page, ".heading button").toEqual(["Add a memory"]);
    });
  });

  it("starts from an empty store, and adds, exports and erases a user", async () => {
    const { url, hub } = await start();
    const page = await open(`${url}/#view=memory`);
    await shows(page, ".empty pre").toEqual([expect.stringContaining(`curl ${url}/memory/remember`)]);
    await click(page, "Add a memory");
    await page.getByLabel("User's id").fill("ada");
    const text = page.getByLabel("What agents should know");
    await text.fill(`My token is ghp_${"a1B2c3".repeat(6)}`);
    await click(page, /^Add$/);
    await shows(page, ".problem").toEqual(["This looks like a password or a secret key, so it was not saved."]);
    expect(await text.inputValue()).toContain("My token");
    await text.fill("User is allergic to peanuts");
    await page.getByLabel("Pin it").check();
    await click(page, /^Add$/);
    await shows(page, ".rows :is(.line, .badge)").toEqual(["User is allergic to peanuts", "Pinned"]);

    const [download] = await Promise.all([page.waitForEvent("download"), click(page, "Export")]);
    expect(await openHub().import(readFileSync(await download.path()))).toMatchObject({ memories: 1 });
    await click(page, "Erase user");
    await click(page, "Cancel");
    expect(await hub.listUsers()).toEqual(["ada"]);
    await click(page, "Erase user");
    await click(page, "Erase everything");
    await shows(page, ".empty h2").toEqual(["Unknown user"]);
    expect(await hub.listUsers()).toEqual([]);
  });

  it("lists the newest first, follows changes without moving the choice, and keeps its place", async () => {
    const { url, hub } = await start();
    const agent = hub.agent("crm", { share: true });
    await agent.remember("zoe", "User has a dog", { at: "2023-01-01" });
    await agent.remember("zoe", "The invoice was paid", { tier: "daily-notes", at: "2022-01-01" });
    await agent.share("The office closes at six", { at: "2021-01-01" });
    const page = await open(`${url}/#view=memory`);
    const lists = (...texts: string[]) => shows(page, ".rows .line").toEqual(texts);
    await lists("User has a dog", "The invoice was paid", "The office closes at six");
    await agent.remember("ada", "User has a cat");
    const { newer } = await dispute(hub, "zoe");
    await shows(page, ".rows .badge").toEqual(["Disputed", "Disputed", "Shared"]);
    await shows(page, ".subject").toEqual(["User has a dog"]);
    await page.getByLabel("Show").selectOption("Disputed");
    await lists("User lives in Lisbon", "User lives in Oslo");
    await agent.forget("zoe", newer.id);
    await shows(page, ".banner p").toEqual([expect.stringContaining("forgotten")]);

    await page.getByLabel("Show").selectOption("Everything");
    await page.getByLabel("Search").fill("invoi");
    await lists("The invoice was paid");
    await follow(page, "Review");
    await page.goBack();
    await page.reload();
    await lists("The invoice was paid");
    await page.getByLabel("User", { exact: true }).fill("Zoe");
    await page.keyboard.press("Enter");
    await shows(page, ".empty h2").toEqual(["Unknown user"]);
    await page.goBack();
    await lists("The invoice was paid");
  });

  it("holds a key that may not review to its trust, and warns of what a correction erases", async () => {
    const hub = openHub({ corrections: "delete" });
    await hub.agent("crm", { trust: 0.9 }).remember("ada", "User has a dog");
    const page = await open(`${await mountFor(hub, ["read", "write"])}/#user=ada`);
    await click(page, /^Forget$/);
    await click(page, "Forget it");
    await shows(page, ".toast.error p").toEqual([expect.stringContaining("trusted more than you")]);
    await click(page, "Correct");
    await shows(page, ".warning").toEqual([expect.stringContaining("erased for good")]);
    await page.getByLabel("What is true").fill("User has a cat");
    await click(page, "Correct and erase");
    await shows(page, ".toast p").toEqual([expect.stringContaining("until a reviewer decides")]);
  });
});
