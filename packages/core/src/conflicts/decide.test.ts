import { describe, expect, it, vi } from "vitest";
import { readStatement } from "../claims/read.js";
import { engineOf } from "../models/local-contradiction-model.js";
import { RELATIONS } from "../models/trained/ports.js";
import { decide } from "./decide.js";

const { pairModel } = engineOf(undefined).trained;
/** Stands in for the pair model where a test is about what code makes of its answer. */
const answering = (shares) => ({
  relate: vi.fn(async (pairs) =>
    pairs.map(() => ({ ...Object.fromEntries(RELATIONS.map((name) => [name, 0])), ...shares })),
  ),
});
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
  return { text, at, category, tags, cardinality, reading: readStatement(text, { at, context, claim }) };
}

/** Also checks that the order of arrival makes no difference. */
async function verdictOf(first, second, given = {}) {
  const [older, newer] = [side(first, EARLIER), side(second, LATER)];
  const arbiters = { pairModel, secondOpinion: null, judge: null, onJudgeError: vi.fn(), ...given };
  const [verdict] = await decide(newer, [older], arbiters);
  expect(await decide(older, [newer], arbiters)).toEqual([verdict]);
  return verdict;
}

const outcomeOf = async (...pair) => {
  const verdict = await verdictOf(...pair);
  return verdict.strategy ?? verdict.kind;
};

describe("conflicts", () => {
  it.each([
    ["User prefers React", "User switched to Vue", "supersede"],
    ["I prefer React", "User switched to Vue", "supersede"],
    ["User prefers React", "I switched to Vue", "supersede"],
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
    ["The deadline is Friday", "The deadline is March 15", "replace"],
    ["Ann lives in Oslo", "Ann is based in Bergen", expect.not.stringMatching("compatible")],
    ["Ann studies at Yale", "Ann graduated from Yale", expect.not.stringMatching("repeat")],
    ["We need Node above v18", "We need Node below v18", expect.not.stringMatching("repeat")],
    ["I took my insulin 5 hours ago", "I took my insulin 2 hours ago", expect.not.stringMatching("repeat")],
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
      confidence: expect.closeTo(0.9, 0.7),
      mistaken: false,
      evidence: [
        { source: "model", score: expect.any(Number), detail: expect.stringMatching(/"March 15".*"April 30"/) },
      ],
    });
  });

  it("calls no changed figure an error on the model's noise", async () => {
    const pairModel = answering({ same: 0.97, corrected: 0.02, changed: 0.01 });
    const verdict = await verdictOf("We run version 2.1", "We run version 2.10", { pairModel });
    expect(verdict).toMatchObject({ strategy: "replace", mistaken: false });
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
    expect(await outcomeOf("I play the cello", { text: "I play the banjo", cardinality: "one" })).toMatch(
      /supersede|replace/,
    );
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
    ).toMatch(/supersede|replace/);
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
    const unsure = { pairModel: answering({ preference: 0.5, holds: 0.5 }) };
    expect(await outcomeOf("User prefers Zustand", "User switched to Jotai", unsure)).toBe("flag");
    expect(await outcomeOf(tagged("User prefers Zustand"), tagged("User switched to Jotai"), unsure)).toBe("supersede");
  });
});

describe("exact things", () => {
  const allTheSame = { pairModel: answering({ same: 1 }) };

  it.each([
    ["The firmware version is 2.1", "The firmware version is 2.10"],
    ["We pin the driver at 3.20", "The driver is pinned at 3.2"],
    ["My postcode is 2134", "My postcode is 02134"],
    ["Agent 7 is on duty", "Agent 007 is on duty"],
    ["Keep the lab at 20°C", "Keep the lab at 20°F"],
    ["Keep the lab at 20 degrees Celsius", "Keep the lab at 20 degrees fahrenheit"],
    ["Reorder when stock < 20", "Reorder when stock > 20"],
    ["Alert when load >= 5", "Alert when load > 5"],
    ["The channel id is 9081726354091820001", "The channel id is 9081726354091820002"],
    ["My number is 7700900123", "My number is 7700900124"],
    ["The offset is -5", "The offset is 5"],
    ["My balance is $500", "My balance is -$500"],
    ["The freezer is at 18°C", "The freezer is at −18°C"],
    ["The fee is ₩5000", "The fee is ₽5000"],
    ["I took my insulin this morning", "I took my insulin this evening"],
    ["I fly to Japan this summer", "I fly to Japan this winter"],
    ["The fee is $40", "The fee is €40"],
    ["I like cats more than dogs", "I like dogs more than cats"],
    ["Ana owes Ben £20", "Ben owes Ana £20"],
    ["The flight goes from Oslo to Rome", "The flight goes from Rome to Oslo"],
    ["I have a dog", "I have a dog called Rex"],
    ["I write C at work", "I write C++ at work"],
  ])("never merges %s with %s, whatever the model says", async (older, newer) => {
    expect(await outcomeOf(older, newer, allTheSame)).not.toBe("repeat");
    expect(await outcomeOf(older, newer, { pairModel: null })).not.toBe("repeat");
  });

  it.each([
    ["The cluster has 12 nodes", "There are twelve nodes in the cluster"],
    ["My favourite novel is Piranesi", "Piranesi is my favourite novel"],
    ["The ticket costs £2.50", "A ticket is £2.5"],
    ["my anniversary is June 8th", "Our anniversary is on 8 June."],
  ])("lets the model merge %s with %s", async (older, newer) => {
    expect(await outcomeOf(older, newer, allTheSame)).toBe("repeat");
  });

  it("retires the older figure where the model sees no difference", async () => {
    expect(await outcomeOf("The firmware version is 2.1", "The firmware version is 2.10", allTheSame)).toBe("replace");
  });

  it("asks the model nothing about other names, another language or a given claim", async () => {
    const given = { pairModel: answering({ changed: 1 }) };
    const claimed = (value) => ({ text: `Plan: ${value}`, claim: { subject: "user", attribute: "plan", value } });
    expect(await outcomeOf("David works at Google", "Sarah works at Microsoft", given)).toBe("compatible");
    expect(await outcomeOf("Vivo en Valencia", "Vivo en Bilbao", given)).toBe("compatible");
    expect(await outcomeOf("I live in Valencia", "Ahora vivo en Bilbao", given)).toBe("compatible");
    expect(await outcomeOf(claimed("gold"), claimed("free"), given)).toBe("replace");
    expect(given.pairModel.relate).not.toHaveBeenCalled();
  });

  it("lets a given claim settle nothing for a text that says more than its own claim", async () => {
    const given = { text: "City: Oslo", claim: { subject: "user", attribute: "live in", value: "Oslo" } };
    const holding = { pairModel: answering({ holds: 1 }) };
    expect(await outcomeOf(given, "I live in Oslo with my daughter Ana", holding)).toBe("compatible");
    expect(await outcomeOf(given, "I live in Nice in summer", holding)).toBe("compatible");
    expect(await outcomeOf(given, "I live in Nice", holding)).toBe("replace");
  });

  it("flags a statement that is longer than the model reads", async () => {
    const long = `I live in Leeds. ${"The garden faces south and gets the sun. ".repeat(12)}`;
    expect(await outcomeOf(long, "I moved to York", { pairModel: answering({ changed: 1 }) })).toBe("flag");
  });

  it("gives the model only as many pairs as the budget allows", async () => {
    const arbiters = { pairModel: answering({ changed: 1 }), secondOpinion: null, judge: null };
    const candidates = ["tea", "milk", "rum", "soda"].map((drink) => side(`I drink ${drink}`, EARLIER));
    const verdicts = await decide(side("I drink water", LATER), candidates, arbiters, { limit: 2 });
    expect(verdicts.map(({ kind }) => kind)).toEqual(["conflict", "conflict", "compatible", "compatible"]);
    expect(arbiters.pairModel.relate).toHaveBeenCalledTimes(2);
  });
});

describe("with no model", () => {
  it.each([
    ["Deadline is March 15", "Deadline is April 30", "replace"],
    ["I weigh 84 kg", "I weigh 79 kg", "replace"],
    ["I live in Leeds", "I live in Lisbon", "replace"],
    ["User prefers React", "User switched to Vue", "supersede"],
    ["I use Notion", "I switched from Notion to Obsidian", "supersede"],
    ["I like olives", "I don't like olives", "supersede"],
    ["I am left-handed", "User is left-handed", "repeat"],
    ["build-07 has 16GB of RAM", "build-08 has 16GB of RAM", "compatible"],
    ["I ran 5k", "I ran 8k", "compatible"],
    ["I am allergic to E102", "I am allergic to E110", "compatible"],
    ["I play tennis on Monday", "I play tennis on Friday", "compatible"],
    ["I work at Google", "I work at night", "compatible"],
    ["I live in Berlin", "I live in a flat", "compatible"],
    ["I have his keys", "I have her keys", "compatible"],
    ["I speak French", "I speak Italian", "compatible"],
    ["I am married", "I separated the eggs", "compatible"],
    ["I work at Acme", "I fired up the grill", "compatible"],
    ["I drink coffee", "I don't drink coffee after 3pm", "compatible"],
    ["I live in Omaha", "I might move to Santa Fe", "compatible"],
  ])("%s, then %s", async (older, newer, outcome) => {
    expect(await outcomeOf(older, newer, { pairModel: null })).toBe(outcome);
  });
});

describe("a caller's own model", () => {
  const scoring = (score) => ({ secondOpinion: { id: "own", score: async (pairs) => pairs.map(() => score) } });

  it.each([
    [0.9, "replace"],
    [0.3, "flag"],
    [0.1, "compatible"],
  ])("confirms, doubts or vetoes a change with a score of %d", async (score, outcome) => {
    expect(await outcomeOf("I live in Leeds", "I moved to Lisbon", scoring(score))).toBe(outcome);
  });

  it("raises no conflict itself", async () => {
    expect(await outcomeOf("I have a dog", "I have a cat", scoring(1))).toBe("compatible");
  });
});

describe("the judge", () => {
  const BORDERLINE = ["My cousin keeps bees", "My cousin keeps hens"];
  const unsure = { pairModel: answering({ changed: 0.5, holds: 0.5 }) };
  const ruling = (verdict, confidence = 0.9) => ({
    judge: vi.fn(async () => ({ verdict, confidence, reason: "Why." })),
  });

  it("is not asked about pairs that the model is sure of", async () => {
    const judge = ruling("changed");
    await verdictOf("Deadline is March 15", "Deadline is April 30", { judge });
    await verdictOf("I have a dog", "I have a cat", { judge });
    expect(judge.judge).not.toHaveBeenCalled();
  });

  it.each([
    [null, "flag"],
    [ruling("changed"), "replace"],
    [ruling("compatible"), "compatible"],
    [ruling("unsure"), "flag"],
    [ruling("changed", 0.4), "flag"],
  ])("leaves a borderline pair to the judge (%#)", async (judge, outcome) => {
    expect(await outcomeOf(...BORDERLINE, { ...unsure, judge })).toBe(outcome);
  });

  it("marks the older as mistaken when the judge calls it corrected", async () => {
    expect(await verdictOf(...BORDERLINE, { ...unsure, judge: ruling("corrected") })).toMatchObject({
      mistaken: true,
      strategy: "replace",
    });
  });

  it("reports a judge's failure and flags the pair", async () => {
    const [failure, onJudgeError] = [new Error("timed out"), vi.fn()];
    expect(
      await outcomeOf(...BORDERLINE, { ...unsure, judge: { judge: () => Promise.reject(failure) }, onJudgeError }),
    ).toBe("flag");
    expect(onJudgeError).toHaveBeenCalledWith(failure);
  });
});
