import { describe, expect, it } from "vitest";
import { readStatement, readStatements } from "./read.js";

const hints = { at: "2026-06-17T10:00:00.000Z", context: null, claim: null };
const claimOf = (text, more = {}) => readStatement(text, { ...hints, ...more }).claim;
const partsOf = (text) => readStatements(text, hints).map((statement) => statement.text);

describe("claims", () => {
  it.each([
    ["I live in Oslo", "user", "live in", "Oslo"],
    ["User is based in Oslo.", "user", "live in", "Oslo"],
    ["i moved to oslo", "user", "live in", "oslo"],
    ["My sister lives in Galway", "user's sister", "live in", "Galway"],
    ["My favourite film is Arrival.", "user", "favourite film", "Arrival"],
    ["Piranesi is my favourite novel", "user", "favourite novel", "Piranesi"],
    ["User's partner's blood type is A positive.", "user's partner", "blood type", "A positive"],
    ["I'm allergic to peanuts", "user", "allergic to", "peanuts"],
    ["I have a dog called Rex", "user", "dog", "Rex"],
    ["The gate for LX318 is A4", "LX318", "gate", "A4"],
    ["redis maxmemory = 12gb", "redis maxmemory", "be", "12gb"],
  ])("reads %s", (text, subject, attribute, value) => {
    expect(claimOf(text)).toMatchObject({ subject, attribute, value, polarity: "positive", modality: "stated" });
  });

  it.each([
    ["I used to live in Paris", "past"],
    ["I ran 5k on Monday", "past"],
    ["I'm moving to Leeds next month", "planned"],
    ["We plan to adopt Kotlin", "planned"],
    ["We might move to Leeds", "hypothetical"],
    ["If I get the bonus I'll buy a bike", "hypothetical"],
    ["I have lived in Oslo for almost ten years", "stated"],
    ["I work from home one day a week", "stated"],
    ["Should I switch to Linux?", "hypothetical"],
  ])("takes %s as %s", (text, modality) => {
    expect(claimOf(text).modality).toBe(modality);
  });

  it.each(["I don't eat pork", "i dont eat pork", "User no longer eats pork", "I stopped eating pork"])(
    "finds the denial in %s",
    (text) => {
      expect(claimOf(text)).toMatchObject({ polarity: "negative", value: "pork" });
    },
  );

  it("finds a context in the text, and prefers the caller's", () => {
    expect(claimOf("Uses Python at work")).toMatchObject({ value: "Python", context: "work" });
    expect(claimOf("Uses Python at work", { context: "Acme" }).context).toBe("Acme");
  });

  it("takes a given claim as it is, in any language", () => {
    const claim = { subject: "user", attribute: "city", value: "成都" };
    expect(claimOf("我住在成都", { claim })).toMatchObject(claim);
  });

  it.each([
    "Vivo en Valencia",
    "Soy vegano",
    "Die Kaltmiete beträgt 980 Euro",
    "我住在成都",
    "I dag er det mandag",
    "👍",
    "42",
  ])("makes no claim of %s", (text) => {
    expect(claimOf(text)).toBeNull();
  });
});

it.each(["Likes soy", "$50 per hour"])("takes %s for English", (text) => {
  expect(claimOf(text)).not.toBeNull();
});

it("does not split off what someone only thinks", () => {
  const text = "I live in Oslo. Tom thinks Ann lives in Paris and Bob lives in Rome.";
  expect(partsOf(text)).toEqual(["I live in Oslo", "Tom thinks Ann lives in Paris and Bob lives in Rome"]);
});

describe("valid time", () => {
  it.each(["9999-99-99", "2020-13-40", "5000 years ago"])("takes no start from %s", (date) => {
    expect(readStatement(`I have lived in Oslo since ${date}`, hints).validFrom).toBeNull();
  });

  it.each([
    ["I have lived in Leeds since March 2019", "2019-03-01", null],
    ["I moved to Berlin last month", "2026-05-01", null],
    ["I moved to Berlin in October", "2025-10-01", null],
    ["I worked at IBM from 2008 to 2016", "2008-01-01", "2016-01-01"],
    ["I moved to Berlin today", null, null],
    ["The deadline moved to 3 March", null, null],
  ])("dates %s", (text, from, to) => {
    const { validFrom, validTo } = readStatement(text, hints);
    expect([validFrom?.slice(0, 10) ?? null, validTo?.slice(0, 10) ?? null]).toEqual([from, to]);
  });
});

describe("compounds", () => {
  it.each([
    ["I live in Oslo and work at Acme", ["I live in Oslo", "I work at Acme"]],
    ["I'm vegan and live in Leeds", ["I'm vegan", "I live in Leeds"]],
    [
      "User lives in Oslo, works at Acme and drives a Volvo",
      ["User lives in Oslo", "User works at Acme", "User drives a Volvo"],
    ],
    ["My sister lives in Rome and she works at Fiat", ["My sister lives in Rome", "My sister works at Fiat"]],
    ["I speak French but I don't speak German", ["I speak French", "I don't speak German"]],
    ["The deadline is March 15 and the budget is $5,000", ["The deadline is March 15", "the budget is $5,000"]],
    ["I live in Oslo. My dog is called Rex.", ["I live in Oslo", "My dog is called Rex"]],
  ])("splits %s", (text, parts) => {
    expect(partsOf(text)).toEqual(parts);
  });

  it.each([
    "  I live in Oslo.  ",
    "I like fish and chips",
    "I don't drink and drive",
    "I want to sell the flat and move to Spain",
    "I have visited Peru and climbed Huayna Picchu",
    "Last year I lived in Rome and worked at Fiat",
    "The flat is in Leeds and the rent is 900",
    "Ana said Ben is ill and Carl is away",
    "If it rains I take the bus and I wear boots",
    "I drive a Volvo and it is blue",
    "My brother has a girlfriend and she lives in Leeds",
    "I switched to decaf, the caffeine kept me up",
  ])("leaves %s word for word", (text) => {
    expect(partsOf(text)).toEqual([text]);
  });
});

describe("any text", () => {
  const words =
    `I my User's not no never is was has 's , . : ; ? and but because to from of at in on 3 3rd May 1e999 $ 5k 99:99 2026-13-45
    last next week ago a the constructor __proto__ toString switched used stopped moving 👍 é 成 - ( ) " ' / id cannot gonna`.split(
      /\s+/,
    );

  it("gives a reading that survives JSON, with its value in the text's own words", () => {
    let seed = 7;
    const pick = (bound) => {
      seed = (seed * 48_271) % 2_147_483_647;
      return seed % bound;
    };
    for (let round = 0; round < 3000; round += 1) {
      const whole = Array.from({ length: 1 + pick(10) }, () => words[pick(words.length)]).join(" ");
      for (const { text, reading } of readStatements(whole, hints)) {
        expect(JSON.parse(JSON.stringify(reading)), whole).toEqual(reading);
        expect(text, whole).toContain(reading.claim?.value ?? "");
      }
    }
  });
});
