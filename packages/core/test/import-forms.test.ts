import { describe, expect, it, vi } from "vitest";
import { activeTexts, failure, setUp } from "./helpers.js";

/** These are about reading files, which the trained models have no part in. */
async function imported(source, options = {}) {
  const { hub, agent } = setUp({ contradictionModel: false });
  const isFile = typeof source === "string" || source instanceof Uint8Array;
  const result = await hub.import(isFile ? source : JSON.stringify(source, null, 1), { userId: "u", ...options });
  const { memories } = await agent.list("u", { status: "all" });
  const dated = memories.map(({ text, at }) => `${at.slice(0, 10)} ${text}`);
  return { hub, agent, result, memories, dated, active: await activeTexts(agent) };
}

const lines = (...parts: string[]) => parts.join("\n");

describe("Markdown", () => {
  it.each([
    ["a heading", "## Never do\n- Push to main", ["Never do: Push to main"]],
    [
      "a lead-in",
      "User is allergic to:\n- Kiwi\n- Nuts\n\nI like tea",
      ["User is allergic to: Kiwi", "User is allergic to: Nuts", "I like tea"],
    ],
    ["a lead-in with no bullets", "Allergies:\nKiwi\n\nI like tea", ["Allergies: Kiwi", "I like tea"]],
    ["a lead-in with no colon", "Never do\n---\n- Push to main", ["Never do: Push to main"]],
    ["a lead-in that is a bullet", "- Allergies:\n- Kiwi\n- Pets:\n- Rex", ["Allergies: Kiwi", "Pets: Rex"]],
    ["a bold heading", "**Work context**\n\nAna runs a bakery.", ["Work context: Ana runs a bakery."]],
    [
      "nested headings",
      "# Memory\n## Family\n### Noor\n- Lives in Cork\n## Tools\n- Uses Helix",
      ["Family > Noor: Lives in Cork", "Tools: Uses Helix"],
    ],
    [
      "nested bullets",
      "- Noor\n  - Lives in Cork\n    - since 2020\n- I like tea",
      ["Noor > Lives in Cork: since 2020", "I like tea"],
    ],
    ["a wrapped bullet", "- Do not deploy to\n  Frankfurt on Fridays", ["Do not deploy to Frankfurt on Fridays"]],
    [
      "wrapped prose",
      "The nightly backup of the billing database is kept in the city of\nFrankfurt for a year.",
      ["The nightly backup of the billing database is kept in the city of Frankfurt for a year."],
    ],
    ["one fact a line", "likes tea\nplays chess\n---\n    I own a van", ["likes tea", "plays chess", "I own a van"]],
    ["typed bullets", "• I like tea\n• I own a van", ["I like tea", "I own a van"]],
    [
      "a table",
      "## Hosts\n| Name | Memory |\n|---|--:|\n| web | 16 GB |\n| db | 64 GB | spare |",
      ["Hosts: Name: web; Memory: 16 GB", "Hosts: Name: db; Memory: 64 GB | spare"],
    ],
    ["a table of facts", "| user | text |\n|---|---|\n| u | I like tea |", ["I like tea"]],
    ["tags around a list", "<details>\n<summary>Pets</summary>\n- Rex\n</details>", ["Pets: Rex"]],
    [
      "inline marks",
      "- **Config**: C:\\_app\\__init__.py, `a**b`, [wiki](https://example.com/é) <!-- x -->",
      ["Config: C:\\_app\\__init__.py, `a**b`, wiki (https://example.com/é)"],
    ],
    ["prose with JSON in a fence", 'I use Biome.\n```json\n{\n  "strict": true\n}\n```', ["I use Biome."]],
    ["prose with a log in a fence", "I use Biome.\n```\n[2025-03-02 10:00] failed\n```", ["I use Biome."]],
    ["a copy from a page or a terminal", "##\u00a0Pets\n\u001b[32m-\u00a0Rex\u001b[0m", ["Pets: Rex"]],
    ["a fence at each end", "```sh\nls\n```\n- I like tea\n```sh\npwd\n```", ["I like tea"]],
  ])("reads %s", async (_name, source, texts) => {
    expect((await imported(source)).active).toEqual(texts);
  });

  it("names what is not a fact, and quotes no credential", async () => {
    const secret = `ghp_${"a1B2".repeat(9)}`;
    const { active, result } = await imported(
      lines(
        "---",
        "type: user",
        "---",
        "I like tea",
        "",
        "***",
        "```json",
        `{"a": "${secret}"}`,
        "```",
        "<!-- note -->",
        "## Empty",
      ),
    );
    expect(active).toEqual(["I like tea"]);
    expect(result.skipped).toEqual([
      { line: 1, text: "type: user", reason: "front matter" },
      { line: 7, text: '{"a": "[redacted]"}', reason: "a code block" },
      { line: 10, text: "<!-- note -->", reason: "a comment or script" },
      { line: 11, text: "## Empty", reason: "a title with no fact under it" },
    ]);
  });

  it("keeps like items under two headings, and the entries of one list, whatever a model says", async () => {
    const source = "## Always\n- Use tabs\n## Never\n- Use tabs\n## Favourite food\n- Pizza\n- Sushi";
    const { hub, agent } = setUp();
    for (const round of [1, 2]) {
      expect(await hub.import(source, { userId: "u", cardinality: "one" }), `round ${round}`).toMatchObject({
        memories: 4,
        conflicts: 0,
      });
      await hub.consolidate();
    }
    expect(await activeTexts(agent)).toHaveLength(4);
  });

  it("resolves a contradiction under one heading", async () => {
    expect((await imported("## Noor\n- Lives in Cork\n- Lives in Porto")).active).toEqual(["Noor: Lives in Porto"]);
  });

  it("only flags what is said of the user under two headings", async () => {
    const table = (city) =>
      `| text | claim |\n|-|-|\n| I live in ${city} | {"subject":"user","attribute":"home","value":"${city}"} |`;
    const { active, hub } = await imported(lines("## Summer", table("Oslo"), "## Winter", table("Bergen")));
    expect(active).toHaveLength(2);
    expect(await hub.listConflicts()).toMatchObject([{ state: "pending" }]);
  });
});

describe("a date before a line", () => {
  it.each([
    ["ChatGPT's", "1. [2025-03-02]. User lives in Leuven.\n2. [2023-06-01]. User lives in Ghent."],
    [
      "Claude's, in its fence",
      "Here you are.\n```\n[2025-03-02] - User lives in Leuven.\n[2023-06] - User lives in Ghent.\n```\nThat is all.",
    ],
    ["in words", "- **March 2, 2025:** User lives in Leuven.\n- (1 June 2023) User lives in Ghent."],
    ["as a heading", "## 2025-03-02\n- User lives in Leuven.\n## 2023-06-01\n- User lives in Ghent."],
    ["in JSON", ["[2025-03-02]: User lives in Leuven.", "2023-06-01 - User lives in Ghent."]],
  ])("is its date: %s", async (_name, source) => {
    const { dated, active } = await imported(source);
    expect(dated).toEqual(["2023-06-01 User lives in Ghent.", "2025-03-02 User lives in Leuven."]);
    expect(active).toEqual(["User lives in Leuven."]);
  });

  it.each(["2030-05-01: dentist", "2024-05-01 is my start date", "2024-05-01 - 2024-06-01: on leave"])(
    "stays in %j",
    async (text) => expect((await imported(text)).dated).toEqual([`2026-01-01 ${text}`]),
  );
});

describe("the MCP memory server's graph", () => {
  const entities = [
    { type: "entity", name: "Noor", entityType: "person", observations: ["Lives in Cork", "Noor owns a van"] },
    { type: "entity", name: "Tomas", entityType: "person", observations: ["Lives in Porto"] },
    { type: "entity", name: "Aerlink", entityType: "company", observations: [] },
  ];
  const relations = [{ type: "relation", from: "Noor", to: "Aerlink", relationType: "works_at" }];
  it.each([
    ["file", lines(...[...entities, ...relations].map((each) => JSON.stringify(each)))],
    ["read_graph result", { entities, relations }],
  ])("is read from its %s", async (_name, source) => {
    expect(await imported(source)).toMatchObject({
      result: { format: "mcp", skipped: [] },
      active: [
        "Noor: Lives in Cork",
        "Noor owns a van",
        "Tomas: Lives in Porto",
        "Aerlink: company",
        "Noor works at Aerlink",
      ],
    });
  });
});

describe("Mem0", () => {
  const row = (memory, more = {}) => ({ id: memory, memory, user_id: "u", ...more });
  const first = { count: 2, next: "?page=2", previous: null, results: [row("Likes tea")] };
  const last = { count: 2, next: null, previous: "?page=1", results: [row("Owns a van")] };

  it("is read as an array of pages", async () => {
    expect(await imported([first, last])).toMatchObject({
      result: { format: "mem0", skipped: [], warnings: [] },
      active: ["Likes tea", "Owns a van"],
    });
  });

  it.each([[first], [last], [{ has_more: true, results: first.results }]])("is refused in part: %j", async (page) => {
    expect((await failure(() => imported(page))).message).toMatch(/^Line 1: .*Save all the pages/);
    expect((await imported(page, { allowPartial: true })).result).toMatchObject({
      memories: 1,
      warnings: [expect.any(String)],
    });
  });

  it("is suspected of being cut off at 20 rows", async () => {
    const results = Array.from({ length: 20 }, (_, n) => row(`Note ${n}`));
    expect((await imported({ results }, { tier: "daily-notes" })).result.warnings).toEqual([
      expect.stringContaining("topK"),
    ]);
  });

  it("takes nobody else's row for the user's word", async () => {
    const { active, result } = await imported([
      row("I live in Oslo", { role: "user", actor_id: "U" }),
      row("I live in Paris", { role: "assistant" }),
      row("I live in Rome", { attributedTo: "assistant" }),
      row("I live in Bergen", { role: "user", actor_id: "Ben" }),
    ]);
    expect(active).toEqual(["I live in Oslo", "Ben: I live in Bergen"]);
    expect(result.skipped.map(({ text }) => text)).toEqual(["I live in Paris", "I live in Rome"]);
  });

  it("holds a memory through its last day", async () => {
    const { memories } = await imported([row("Is on a trial", { expiration_date: "2026-01-01" })]);
    expect(memories).toMatchObject([{ expiresAt: "2026-01-02T00:00:00.000Z" }]);
  });
});

describe("JSON", () => {
  const [ana, ben] = ["1187654321098765401", "1187654321098765402"];
  it.each([
    `[{"user_id":${ana},"text":"I like tea"},{"user_id":${ben},"text":"I own a van"}]`,
    `{"user_id":${ana},"text":"I like tea"}\n{"user_id":${ben},"facts":["I own a van"]}`,
    `{"users":[{"id":${ana},"facts":["I like tea"]},{"id":${ben},"facts":["I own a van"]}]}`,
    `{"users":{"${ana}":["I like tea"],"${ben}":{"facts":["I own a van"]}}}`,
    `[{"user":{"id":${ana}},"facts":["I like tea"]},{"text":"I own a van","metadata":{"user_id":${ben}}}]`,
  ])("keeps each user's rows their own in %s", async (source) => {
    const { agent, active } = await imported(source, { userId: undefined, shared: true });
    expect([await activeTexts(agent, ana), await activeTexts(agent, ben), active]).toEqual([
      ["I like tea"],
      ["I own a van"],
      [],
    ]);
  });

  it("reads every list, and names what is in none", async () => {
    const source = { version: 2, facts: ["I like tea"], memories: ["I own a van"], profile: { allergies: ["Kiwi"] } };
    expect(await imported(source)).toMatchObject({
      active: ["I like tea", "I own a van", "allergies: Kiwi"],
      result: { skipped: [{ line: 2, text: "version: 2" }] },
    });
  });

  it("reads Claude's memories.json", async () => {
    const source = [
      { conversations_memory: "**Work context**\n\nAna runs a bakery.", project_memories: { p1: "The oven is new." } },
    ];
    expect((await imported(source)).active).toEqual(["Work context: Ana runs a bakery.", "The oven is new."]);
  });

  it("takes a date under metadata, and says when it cannot", async () => {
    const { dated, result } = await imported([
      { text: "I like tea", metadata: { created_at: "2022-01-01" } },
      { text: "I own a van", metadata: { date: "soon" } },
    ]);
    expect(dated).toEqual(["2022-01-01 I like tea", "2026-01-01 I own a van"]);
    expect(result.warnings).toEqual([expect.stringMatching(/^Line 8: the date "soon"/)]);
  });

  it.each([
    { invalid_at: "2023-01-01" },
    { deleted_at: "2023-01-01" },
    { is_deleted: true },
    { state: "archived" },
    { metadata: { superseded_by: "7" } },
  ])("keeps a row with %j as history, once, and retires nothing by it", async (ending) => {
    const source = JSON.stringify([
      { fact: "I live in Oslo", valid_at: "2019-01-01" },
      { fact: "I live in Bergen", valid_at: "2020-01-01", ...ending },
    ]);
    const { hub, agent } = await imported(source);
    await hub.import(source, { userId: "u" });
    expect(await activeTexts(agent)).toEqual(["I live in Oslo"]);
    const past = await agent.recall("u", "Bergen", { asOf: "2021-01-01" });
    expect(past.filter(({ memory }) => memory.status === "archived")).toHaveLength(1);
  });

  it("splits a minified file into lines with work in proportion to its size", async () => {
    const searched = async (megabytes: number) => {
      const source = JSON.stringify({ padding: "x".repeat(megabytes * 2 ** 20), facts: ["I like tea"] });
      const split = vi.spyOn(String.prototype, "split");
      await imported(source);
      const total = split.mock.contexts.reduce((sum: number, text) => sum + String(text).length, 0);
      split.mockRestore();
      return total;
    };
    const small = await searched(0.2);
    expect(await searched(2)).toBeLessThan(small * 12);
  });
});

describe("chat messages", () => {
  const text = (words) => [{ type: "text", text: words }];
  it.each([
    [
      "OpenAI",
      [
        { role: "system", content: "Be brief" },
        { role: "user", content: "I live in Oslo" },
        { role: "assistant", content: "I live in Paris" },
      ],
    ],
    [
      "Anthropic",
      {
        messages: [
          { role: "user", content: text("I live in Oslo") },
          { role: "assistant", content: text("I live in Paris") },
        ],
      },
    ],
    [
      "LangChain",
      [
        { type: "human", data: { content: "I live in Oslo" } },
        { type: "ai", data: { content: "I live in Paris" } },
      ],
    ],
    ["JSON Lines", '{"sender":"human","text":"I live in Oslo"}\n{"sender":"assistant","text":"I live in Paris"}'],
  ])("are observed in order, and once: %s", async (_name, source) => {
    const { hub, agent, active } = await imported(source);
    await hub.import(typeof source === "string" ? source : JSON.stringify(source), { userId: "u" });
    const turns = (await agent.list("u")).memories.filter(({ kind }) => kind === "turn");
    expect(turns.map(({ role, text }) => `${role}: ${text}`)).toEqual([
      "user: I live in Oslo",
      "assistant: I live in Paris",
    ]);
    expect(active).toEqual(["I live in Oslo"]);
  });

  it("keep their times, and a tool's result stays the tool's", async () => {
    const { memories } = await imported([
      { role: "user", content: "Book a table", timestamp: "2024-05-01" },
      { role: "assistant", content: null, tool_calls: [{ id: "c", function: { name: "book", arguments: "{}" } }] },
      { role: "user", content: [{ type: "tool_result", tool_use_id: "c", content: "I live in Rome" }] },
      { role: "user", content: "Thanks", timestamp: "2024-05-02" },
    ]);
    expect(memories.map(({ role, at }) => [role, at.slice(0, 10)])).toEqual([
      ["user", "2024-05-01"],
      ["tool", "2024-05-01"],
      ["user", "2024-05-02"],
    ]);
  });

  it("never become shared memory", async () => {
    const attempt = () => imported([{ role: "user", content: "I have diabetes" }], { userId: undefined, shared: true });
    expect((await failure(attempt)).message).toMatch(/cannot be shared/);
  });
});

describe("bytes", () => {
  const bytes = (text) => Buffer.from(text, "latin1");
  it.each([
    ["windows-1250", bytes("Mieszkam w mie\x9ccie \xa3\xf3d\x9f"), "Mieszkam w mieście Łódź"],
    ["windows-1251", bytes("\xcf\xf0\xe8\xe2\xe5\xf2"), "Привет"],
    ["windows-1252", bytes("Zoë"), "Zoë"],
    ["utf-8", Buffer.from("The name of the town is Malmö"), "The name of the town is Malmö"],
  ])("are read as %s", async (encoding, source, text) => {
    expect(await imported(source)).toMatchObject({ result: { encoding }, active: [text] });
  });

  it("are read in the encoding that is named", async () => {
    expect((await imported(bytes("\xa3\xf3d\x9f"), { encoding: "windows-1252" })).active).toEqual(["£ódŸ"]);
  });
});

it.each([
  ["%PDF-1.7\n1 0 obj", /This is a PDF/],
  ["<!DOCTYPE html>\n<html><body>- I like tea</body></html>", /This is HTML/],
  ["<ul>\n<li>I like tea</li>\n</ul>", /This is HTML/],
  ["{\\rtf1 I like tea}", /RTF/],
  ["I like tea\n[01/02/2024] I own a van", /^Line 2: .* is ambiguous/],
  ["user,text\n1.18765E+18,I like tea", /^Line 2: .* has been rounded/],
  ['{"type":"entity","observations":["Lives in Cork"]}', /^Line 1: the entity has no name/],
  ["[".repeat(100_000), /nested too deeply/],
])("refuses by name what cannot be read (%#)", async (source, message) => {
  expect(await failure(() => imported(source))).toMatchObject({
    code: "IMPORT_INVALID",
    message: expect.stringMatching(message),
  });
});
