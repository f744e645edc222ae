import { describe, expect, it } from "vitest";
import { activeTexts, failure, setUp } from "./helpers.js";

const FACTS = ["I live in Malmö", "I like tea, but only green"];
const CSV = `user,text,date\nu,${FACTS[0]},2024-03-15\nu,"${FACTS[1]}",2024-03-16\n`;
const utf16 = (text) => Buffer.from(text, "utf16le");

async function imported(source, options = {}) {
  const { hub, agent } = setUp();
  const result = await hub.import(source, options);
  return { result, hub, agent, memories: (await agent.list("u")).memories };
}

describe("a table", () => {
  it.each([
    ["plain", CSV],
    ["with a BOM and CRLF", `\uFEFF${CSV.replaceAll("\n", "\r\n")}`],
    ["with CR", CSV.replaceAll("\n", "\r")],
    ["in UTF-16LE", utf16(`\uFEFF${CSV}`)],
    ["in UTF-16BE", utf16(`\uFEFF${CSV}`).swap16()],
    ["in UTF-16 with no BOM", utf16(CSV)],
    ["in Windows-1252", Buffer.from(CSV, "latin1")],
    ["a byte at a time", Array.from(Buffer.from(CSV.replaceAll("\n", "\r\n")), (byte) => Uint8Array.of(byte))],
    [
      "with semicolons and German dates",
      `sep=;\nUser ID;TEXT;Date\nu;${FACTS[0]};15.03.2024\nu;${FACTS[1]};16.03.2024`,
    ],
    ["with tabs and day numbers", `Fact\tuser_id\tat\n${FACTS[0]}\tu\t45366\n${FACTS[1]}\tu\t45367\n`],
    ["with a title and blank rows", `Customer facts,,\n,,\n${CSV.replace("\nu,", "\n,,\n\nu,")},,\n`],
    ["with dates in words", CSV.replace("2024-03-15", '"March 15, 2024"').replace("2024-03-16", "16 Mar 2024")],
    [
      "as JSON",
      JSON.stringify({ facts: FACTS.map((text, n) => ({ text, userId: "u", at: `2024-03-1${5 + n}` })) }, null, 2),
    ],
    [
      "as JSON Lines",
      FACTS.map((Text, n) => JSON.stringify({ Text, user: "u", timestamp: 1710460800 + n * 86400 })).join("\n\n"),
    ],
  ])("is read %s", async (_name, source) => {
    expect((await imported(source)).memories.map(({ text, at, metadata }) => [text, at, metadata])).toEqual([
      [FACTS[0], "2024-03-15T00:00:00.000Z", {}],
      [FACTS[1], "2024-03-16T00:00:00.000Z", {}],
    ]);
  });

  it("fills the fields that it names, and keeps other columns as metadata", async () => {
    const source = 'text;tier;tags;confidence;Source\n"Met Ana\nat noon";Daily Notes;work, people;0,8;CRM';
    expect((await imported(source, { userId: "u", agentId: "crm" })).memories).toMatchObject([
      {
        text: "Met Ana\nat noon",
        tier: "daily-notes",
        tags: ["work", "people"],
        confidence: 0.8,
        agentId: "crm",
        metadata: { Source: "CRM" },
      },
    ]);
  });

  it.each([
    ["dmy", "2024-02-01T14:30:00.000Z"],
    ["mdy", "2024-01-02T14:30:00.000Z"],
  ])("reads an ambiguous date as %s when told to", async (dateOrder, at) => {
    expect((await imported("text,date\nI like tea,1/2/24 2:30 PM", { userId: "u", dateOrder })).memories[0].at).toBe(
      at,
    );
  });
});

it.each([
  ["lines", FACTS.join("\n")],
  ["a numbered list under a title", `Things about me:\n\n1. ${FACTS[0]}\n2) ${FACTS[1]}\n`],
  ["Markdown", `# Facts\n- ${FACTS[0]}\n* ${FACTS[1]}`],
  ["one column", `Fact\n${FACTS[0]}\n${FACTS[1]}`],
  ["a JSON array", JSON.stringify(FACTS)],
  ["JSON pasted with a fence and a comment", ["```json", "// exported", JSON.stringify(FACTS), "```"].join("\n")],
])("reads a list given as %s", async (_name, source) => {
  expect((await imported(source, { userId: "u" })).memories.map(({ text }) => text)).toEqual(FACTS);
});

it.each(["I value family, memory, art", "Memory"])("does not take the fact %j for a header", async (line) => {
  const { memories } = await imported(`${FACTS[0]}\n${line}`, { userId: "u", tier: "daily-notes" });
  expect(memories.map(({ text }) => text)).toEqual([FACTS[0], line]);
});

it("writes a list to shared memory", async () => {
  expect((await imported("The office is in Oslo", { shared: true })).memories).toMatchObject([
    { userId: null, tier: "knowledge-base" },
  ]);
});

it("replays Mem0's getAll output by date, so that its contradictions surface", async () => {
  const results = [
    {
      id: "2",
      memory: "Lives in Bergen",
      user_id: "u",
      created_at: "2024-01-01T09:00:00.123456-07:00",
      updated_at: "2025-05-01T09:00:00-07:00",
      metadata: null,
    },
    {
      id: "1",
      memory: "Lives in Oslo",
      userId: "u",
      createdAt: "2024-06-01T09:00:00Z",
      categories: ["home"],
      metadata: { app: "chat" },
    },
  ];
  const { result, agent } = await imported(JSON.stringify({ results }));
  expect(result).toMatchObject({ format: "mem0", memories: 2, conflicts: 1 });
  expect(await agent.listConflicts("u")).toMatchObject([
    {
      older: { text: "Lives in Oslo", tags: ["home"], metadata: { id: "1", app: "chat" } },
      newer: { status: "active" },
    },
  ]);
});

it.each([
  ["an ambiguous date", `${CSV}u,I own a bike,01/02/2024`, /^Line 4: the date "01\/02\/2024" is ambiguous.*dateOrder/],
  ["an impossible date", `${CSV}u,I own a bike,2024-02-30`, /^Line 4: the date .* is not a date/],
  ["a date with no year", `${CSV}u,I own a bike,3 May`, /^Line 4: the date .* is not a date/],
  ["a row with no text", `Title\n${CSV}u,,2024-03-15`, /^Line 5: the row has no text/],
  ["a row with no user", "text\nI like tea", /^Line 2: the row names no user/],
  ["an unquoted comma", `${CSV}u,I own a bike, a red one,2024-03-15`, /^Line 4: the row has 4 cells/],
  ["an open quote", `${CSV}u,"I own a bike,2024-03-15\nu,x,2024-03-15`, /^Line 4: a quote opens/],
  ["a table with no header", "u,I like tea,2024-03-15\nu,I own a bike,2024-03-16", /^No header row/],
  ["broken JSON", '[\n"I like tea",\n"I own a bike"\n"x"]', /^Line 4: the file is not valid JSON/],
  [
    "a bad JSON item",
    '[\n{"text": "I like tea", "user": "u"},\n{"text": 5, "user": "u"}\n]',
    /^Line 3: row.text must be a string/,
  ],
  ["a broken JSON line", '{"text": "I like tea", "user": "u"}\n{"text": ', /^Line 2: it is not valid JSON/],
  [
    "damaged UTF-8",
    Buffer.concat([Buffer.from("Malmö\n"), Buffer.from("Malmö", "latin1"), Buffer.from("\n")]),
    /^Line 2: the text is not valid utf-8/,
  ],
  ["a spreadsheet", Buffer.from("PK\x03\x04...."), /Save it as CSV/],
  ["JSON under a line of prose", 'Here it is\n[{"text": "I like tea"}]', /^Line 1: the file is not valid JSON/],
  ["an empty file", "\n", /empty/],
])("refuses %s, and imports nothing", async (_name, source, message) => {
  const { hub } = setUp();
  expect(await failure(() => hub.import(source))).toMatchObject({
    code: "IMPORT_INVALID",
    message: expect.stringMatching(message),
  });
  expect(await hub.listUsers()).toEqual([]);
});

it("carries on where an aborted import stopped", async () => {
  const { hub, agent } = setUp();
  const notes = Array.from({ length: 150 }, (_, n) => `Note ${n}`);
  const controller = new AbortController();
  const options = { userId: "u", tier: "daily-notes" } as const;
  const aborted = () =>
    hub.import(notes.join("\n"), { ...options, signal: controller.signal, onProgress: () => controller.abort() });
  expect((await failure(aborted)).code).toBe("ABORTED");
  await hub.import(notes.join("\n"), options);
  expect(await activeTexts(agent)).toEqual(notes);
});
