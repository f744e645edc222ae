import { describe, expect, it, vi } from "vitest";
import { readStatement } from "../claims/read.js";
import { cosine } from "../memory/vectors.js";
import { localContradictionModel } from "../models/local-contradiction-model.js";
import { localEmbedder } from "../models/local-embedder.js";
import { decide } from "./decide.js";

const embedder = localEmbedder();
const model = localContradictionModel();
const [EARLIER, LATER] = ["2026-06-01T09:00:00.000Z", "2026-06-01T10:00:00.000Z"];

function side(said, defaultAt) {
  const {
    text,
    at = defaultAt,
    context = null,
    cardinality = null,
    claim = null,
    category = null,
    tags = [],
  } = typeof said === "string" ? { text: said } : said;
  return { text, at, category, tags, cardinality, reading: readStatement(text, { at, context, cardinality, claim }) };
}

/** Also checks that the order of arrival makes no difference. */
async function verdictOf(first, second, given = {}) {
  const [older, newer] = [side(first, EARLIER), side(second, LATER)];
  const similarity = cosine(...(await embedder.embed([older.text, newer.text])));
  const arbiters = { contradictionModel: model, judge: null, onJudgeError: vi.fn(), ...given };
  const [verdict] = await decide(newer, [{ ...older, similarity }], arbiters);
  expect(await decide(older, [{ ...newer, similarity }], arbiters)).toEqual([verdict]);
  return verdict;
}

const outcomeOf = async (...pair) => {
  const verdict = await verdictOf(...pair);
  return verdict.strategy ?? verdict.kind;
};

describe("conflicts", () => {
  it.each([
    ["User prefers React", "User switched to Vue", "supersede"],
    ["User prefers metric units", "I prefer imperial units", "supersede"],
    ["User's preferred language is TypeScript", "User's preferred language is JavaScript", "supersede"],
    ["Deadline is March 15", "Deadline is April 30", "replace"],
    ["The CEO is John Smith", "Lisa Patel was appointed CEO", "replace"],
    ["Alex joined in 2023", "Alex joined in 2022", "replace"],
    ["ProjectX is active", "ProjectX was cancelled", "replace"],
    ["the VPN is down", "VPN is working fine again", "replace"],
    ["I live in Paris", "I used to live in Paris", "replace"],
    ["I've written 4 poems so far", "I've now written 9 poems", "replace"],
    ["Uses Python at work", "Uses JavaScript for personal projects", "coexist"],
    ["David works at Google", "Sarah works at Microsoft", "compatible"],
    ["Daniel lives in Leeds", "Danielle lives in York", "compatible"],
    ["build-07 has 16GB of RAM", "build-08 has 64GB of RAM", "compatible"],
    ["User prefers metric units", "User prefers React", "compatible"],
    ["I have a dog", "I have a cat", "compatible"],
    ["I live in Scotland", "I live in Aberdeen", "compatible"],
    ["I drink coffee", "I don't drink coffee after 3pm", "compatible"],
    ["I don't drink", "I drink green tea", "compatible"],
    ["I love Paris", "I moved from Paris to Lyon", "compatible"],
    ["I've been knitting a lot lately", "I've been watching old westerns lately", "compatible"],
    ["Ana owes Ben £20", "Ben owes Ana £20", "compatible"],
    ["The flight goes from Oslo to Rome", "The flight goes from Rome to Oslo", expect.not.stringMatching("repeat")],
    ["The timeout is 60 seconds", "Timeout is one minute", "repeat"],
    ["I have a nut allergy", "User is allergic to nuts", "repeat"],
    ["-5 degrees", "The code is hunter2Xy!9", "compatible"],
    ["The head of the Tarn government is Ana Roth", "The head of state in Tarn is Bo Lind", "compatible"],
    ["Ana runs her own business", "Bo runs his own business", "compatible"],
    ["Ana uses paper as her notebook", "Bo uses cardboard as his notebook", "compatible"],
    ["My sister uses Vim as her editor", "My brother uses Zed as his editor", "compatible"],
    ["-5 degrees", "12 degrees", "compatible"],
    ["My wife is Ingrid", "My wife is Norwegian", "compatible"],
    ["I drink coffee", "I prefer tea to coffee", "compatible"],
    ["Vivo en Valencia", "Vivo en Bilbao", "compatible"],
    ["Vivo en Valencia", "vivo en Valencia.", "repeat"],
  ])("%s, then %s", async (older, newer, outcome) => {
    expect(await outcomeOf(older, newer)).toEqual(outcome);
  });

  it("explains itself", async () => {
    expect(await verdictOf("Deadline is March 15", "Deadline is April 30")).toMatchObject({
      type: "factual_correction",
      confidence: 0.95,
      mistaken: false,
      evidence: [{ source: "claims", detail: expect.stringMatching(/"March 15", then "April 30"/) }],
    });
  });

  it("tells an error from a change", async () => {
    expect((await verdictOf("The total is 2,340 euros", "Typo, I meant the total is 2,430 euros")).mistaken).toBe(true);
    expect((await verdictOf("I live in Oslo", "I moved to Bergen")).mistaken).toBe(false);
  });

  it.each([
    ["I speak French and German", "I no longer speak German"],
    ["The flat is in Leeds and the rent is 900", "The rent is 950"],
  ])("does not retire all of %s for one part", async (older, newer) => {
    expect(await outcomeOf(older, newer)).toBe("flag");
  });

  it("resolves relative dates against when each was said", async () => {
    const said = (text, day) => ({ text, at: `2026-06-${day}T09:00:00.000Z` });
    expect(await outcomeOf(said("Baked a loaf this morning", "01"), said("Baked a loaf this morning", "09"))).toBe(
      "compatible",
    );
    expect(await outcomeOf(said("The demo is on 3 June 2026", "01"), said("The demo is tomorrow", "02"))).toBe(
      "repeat",
    );
    expect(await outcomeOf(said("The demo is on 3 June 2026", "01"), said("The demo is tomorrow", "04"))).toBe(
      "replace",
    );
  });
});

describe("what the caller says", () => {
  it("obeys cardinality", async () => {
    expect(await outcomeOf("I play the cello", { text: "I play the banjo", cardinality: "one" })).toBe("supersede");
    expect(await outcomeOf("I live in Oslo", { text: "I live in Lisbon", cardinality: "many" })).toBe("compatible");
  });

  it("keeps two contexts apart", async () => {
    expect(await outcomeOf({ text: "Uses Python", context: "work" }, { text: "Uses Rust", context: "home" })).toBe(
      "coexist",
    );
    expect(await outcomeOf({ text: "Uses Python", context: "work" }, { text: "Uses Python", context: "home" })).toBe(
      "compatible",
    );
    expect(
      await outcomeOf({ text: "My editor is Vim", context: "work" }, { text: "My editor is Zed", context: "Work" }),
    ).toBe("supersede");
  });

  it("compares given claims in any language", async () => {
    const given = (text, attribute, value) => ({ text, claim: { subject: "user", attribute, value } });
    expect(await outcomeOf(given("我住在成都", "city", "成都"), given("我搬到杭州了", "city", "杭州"))).toBe("replace");
    expect(await outcomeOf(given("我会说粤语", "speaks", "粤语"), given("我会说韩语", "speaks", "韩语"))).toBe(
      "compatible",
    );
    expect(await outcomeOf(given("我住在成都", "城市", "成都"), given("我姓王", "姓", "王"))).toBe("compatible");
  });

  it("takes a shared tag as a sign that unknown names are alternatives", async () => {
    const tagged = (text) => ({ text, tags: ["state-library"] });
    expect(await outcomeOf("User prefers Zustand", "User switched to Jotai")).toBe("flag");
    expect(await outcomeOf(tagged("User prefers Zustand"), tagged("User switched to Jotai"))).toBe("supersede");
  });
});

describe("the arbiters", () => {
  const BORDERLINE = ["My cousin lives in Alaska", "My cousin lives in Texas"];
  const ruling = (verdict, confidence = 0.9) => ({
    judge: vi.fn(async () => ({ verdict, confidence, reason: "Why." })),
  });

  it("asks nobody about pairs that structure settles", async () => {
    const [score, judge] = [vi.fn(model.score), ruling("changed")];
    const given = { contradictionModel: { id: "spy", score }, judge };
    await verdictOf("Deadline is March 15", "Deadline is April 30", given);
    await verdictOf("I have a dog", "I have a cat", given);
    await verdictOf("I live in Leeds", "I live in Lisbon", given);
    expect(score).not.toHaveBeenCalled();
    expect(judge.judge).not.toHaveBeenCalled();
  });

  it("records the model's score, and flags what it would have confirmed when there is none", async () => {
    const pair = ["I take my latte with whole milk", "I take my latte with oat milk now"];
    expect(await verdictOf(...pair)).toMatchObject({
      strategy: "supersede",
      evidence: [{ source: "claims" }, { source: "model", score: expect.any(Number) }],
    });
    expect(await outcomeOf(...pair, { contradictionModel: null })).toBe("flag");
  });

  it("lets the model veto a refinement", async () => {
    expect(await outcomeOf("I live in Chicago", "I live in Wicker Park")).toBe("compatible");
  });

  it.each([
    [null, "flag"],
    [ruling("changed"), "replace"],
    [ruling("compatible"), "compatible"],
    [ruling("unsure"), "flag"],
    [ruling("changed", 0.4), "flag"],
  ])("leaves a borderline pair to the judge (%#)", async (judge, outcome) => {
    expect(await outcomeOf(...BORDERLINE, { judge })).toBe(outcome);
  });

  it("marks the older as mistaken when the judge calls it corrected", async () => {
    expect(await verdictOf(...BORDERLINE, { judge: ruling("corrected") })).toMatchObject({
      mistaken: true,
      strategy: "replace",
    });
  });

  it("reports a judge's failure and flags the pair", async () => {
    const [failure, onJudgeError] = [new Error("timed out"), vi.fn()];
    expect(await outcomeOf(...BORDERLINE, { judge: { judge: () => Promise.reject(failure) }, onJudgeError })).toBe(
      "flag",
    );
    expect(onJudgeError).toHaveBeenCalledWith(failure);
  });
});
