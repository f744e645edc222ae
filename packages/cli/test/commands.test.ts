import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { createServer } from "node:http";
import { homedir } from "node:os";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { dispute, plantAcrossTiers, project } from "./harness.js";

const ada = ["--user", "ada"];

describe("reading and writing", () => {
  it("remembers, recalls and tells the history", async () => {
    const { mnemos, json } = project();
    await mnemos("remember", ...ada, "--tag", "a", "--tag", "b", "--agent", "coder", "I", "prefer", "React");
    expect(await mnemos(...ada, "remember", "I switched to Vue")).toMatch(
      /\[supersede\].*\n.*I prefer React \[superseded\]/,
    );
    const recalled = await mnemos("recall", ...ada, "Which frontend framework do I prefer?");
    expect(recalled).toContain("I switched to Vue");
    expect(recalled).not.toContain("React");
    expect((await json("history", ...ada, "frontend framework")).memories).toMatchObject([
      { text: "I prefer React", status: "superseded", tags: ["a", "b"], agentId: "coder" },
      { text: "I switched to Vue", status: "active" },
    ]);
  });

  it("corrects, answers, forgets and erases", async () => {
    const { mnemos, json, run, openHub } = project();
    const agent = openHub().agent("crm", { trust: 0.9 });
    const { memory: typo } = await agent.remember("ada", "User lives in Olso");
    const { memory: dog } = await agent.remember("ada", "User has a dog");
    await mnemos("update", ...ada, "--trust", "1", typo.id, "User lives in Oslo");
    expect(await mnemos("ask", ...ada, "Where does the user live?")).toMatch(/^Oslo\n\nUser lives in Oslo/);
    await mnemos("forget", ...ada, dog.id);
    expect((await json("list", ...ada)).memories).toMatchObject([{ text: "User lives in Oslo" }]);

    expect(await run(["erase", ...ada], { input: "y\n" })).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("--yes"),
    });
    expect((await agent.list("ada")).memories).toHaveLength(1);
    expect(await mnemos("erase", "--user", "Ada", "--yes")).toContain("There was no memory");
    await agent.observe("ada", [{ role: "user", content: "Hello there" }], { sessionId: "s1" });
    expect(await mnemos("forget", ...ada, "--session", "S1")).toContain("There were no turns");
    expect(await mnemos("forget", ...ada, "--session", "s1")).toContain("Forgot the turns");
    expect(await mnemos("erase", ...ada, "--yes")).toContain("Erased everything");
    expect((await agent.list("ada", { status: "all" })).memories).toEqual([]);
  });

  it("pins and unpins", async () => {
    const { mnemos, json } = project();
    const { memory: kiwi } = await json("remember", ...ada, "--pinned", "User is allergic to kiwi");
    const { memory: dog } = await json("remember", ...ada, "User has a dog");
    expect(await mnemos("list", ...ada, "--pinned")).toMatch(/^User is allergic to kiwi\n.*pinned.*\s*$/);
    await mnemos("pin", ...ada, dog.id);
    await mnemos("unpin", ...ada, kiwi.id);
    expect((await json("list", ...ada, "--pinned")).memories).toMatchObject([{ id: dog.id }]);
  });

  it("reads each turn that had no reader once", async () => {
    const { mnemos, json, openHub } = project();
    const agent = openHub({ contradictionModel: false }).agent("old");
    for (const user of ["ada", "bob"]) await agent.observe(user, [{ role: "user", content: "I live in Oslo" }]);
    expect(await mnemos("reread", ...ada)).toContain("Read 1 turn,");
    expect([(await json("reread")).turns, (await json("reread")).turns]).toEqual([1, 0]);
  });

  it("passes no control code on to the terminal, and loses none in JSON", async () => {
    const { mnemos, run } = project();
    const text = "Note \x1b]0;title\x07 \x1b[2J \x9b31m \x7f \u202e \r\nforged line";
    const shown = await mnemos("remember", "--user", text, "--agent", text, text);
    const data = await mnemos("list", "--user", text, "--json");
    const { stderr } = await run(["forget", "--user", text, text]);
    for (const output of [shown, data, stderr]) expect(output.replaceAll("\n", "")).not.toMatch(/[\p{Cc}\u202e]/u);
    expect(shown).not.toContain("\nforged");
    expect(JSON.parse(data).memories[0].agentId).toBe(text);
  });
});

describe("review", () => {
  it("lists, resolves and undoes conflicts", async () => {
    const { mnemos, json, run, openHub } = project();
    const { id, newer } = await dispute(openHub(), "ada");
    expect(await mnemos("conflicts", "--state", "pending")).toMatch(
      new RegExp(`pending.*${id}.*Oslo.*by crm.*Lisbon.*why`, "s"),
    );
    expect((await run(["resolve", id, "--keep", "newer", "--user", "bo"])).code).toBe(1);
    expect((await json("resolve", id, "--keep", "newer")).conflict).toMatchObject({
      state: "resolved",
      review: { keep: newer.id },
    });
    expect((await json("undo", id)).conflict.state).toBe("pending");
  });

  it("checks and consolidates as the configuration says", async () => {
    const { mnemos, openHub, write } = project();
    const hub = openHub().workspace("acme");
    await plantAcrossTiers(hub, "ada");
    await hub.agent("a").remember("ada", "User is in Rome", { at: "2020-01-01", expiresAt: "2020-02-01" });
    write("mnemos.yaml", "settings: { memory: { workspaceId: acme, consistencyCheck: { autoResolve: keep-newest } } }");
    expect(await mnemos("check", "--config", "mnemos.yaml")).toMatch(
      /\[kept-newest\].*April 30[\s\S]*Found 1 contradiction\./,
    );
    expect(await mnemos("consolidate", "--workspace", "acme")).toContain("archived 1 memory");
  });
});

describe("moving data", () => {
  it("imports a list, exports it, and imports that from stdin", async () => {
    const { folder, mnemos, json, run, write } = project();
    write("facts.csv", "text\nUser lives in Oslo\nUser moved to Lisbon\n");
    expect(await json("import", "facts.csv", ...ada)).toMatchObject({ format: "csv", memories: 2, conflicts: 1 });
    await mnemos("export", "--output", "backup.jsonl");
    expect(statSync(join(folder, "backup.jsonl")).mode & 0o777).toBe(0o600);
    const input = await mnemos("export");
    expect(readFileSync(join(folder, "backup.jsonl"), "utf8").split("\n").slice(1)).toEqual(input.split("\n").slice(1));
    const imported = await run(["import", "-"], { input, env: { MNEMOS_DB: "copy.db" } });
    expect(imported).toMatchObject({ code: 0, stdout: expect.stringContaining("2 memories with 1 conflict") });
    expect(existsSync(join(folder, "copy.db"))).toBe(true);
  });

  it("shows what an import would do, and creates no store", async () => {
    const { folder, mnemos, write } = project();
    write("MEMORY.md", "- User lives in Oslo\n- User moved to Lisbon\n\n```\nls\u001b\n```\n");
    const shown = await mnemos("import", "MEMORY.md", "--dry-run", ...ada);
    expect(shown).toMatch(/Would retire \(1\)\n +line 1 +User lives in Oslo\n +by line 2 +User moved to Lisbon/);
    expect(shown).toMatch(/line 4 +a code block: ls\\u001b\n/);
    expect(existsSync(join(folder, ".mnemos"))).toBe(false);
  });

  it("keeps the old backup when an export fails", async () => {
    const { folder, run, write } = project();
    write("backup.jsonl", "good");
    write("notes.txt", "This is no database, whatever the command line says.");
    expect((await run(["export", "--db", "notes.txt", "-o", "backup.jsonl"])).code).toBe(1);
    expect(readFileSync(join(folder, "backup.jsonl"), "utf8")).toBe("good");
    expect(readdirSync(folder).sort()).toEqual(["backup.jsonl", "notes.txt"]);
  });

  it("will not export over the store, by any of its names", async () => {
    const { folder, mnemos, run, openHub } = project();
    await dispute(openHub(), "ada");
    symlinkSync(".mnemos/memory.db", join(folder, "link"));
    for (const output of [".mnemos/memory.db", ".mnemos/memory.db-wal", "link"]) {
      expect(await run(["export", "-o", output])).toMatchObject({ code: 2, stderr: expect.stringContaining("itself") });
    }
    expect(await mnemos("list", ...ada)).toContain("Oslo");
  });

  it("ends quietly when its reader stops early", async () => {
    const { launch, openHub } = project();
    await dispute(openHub(), "ada");
    const { child, exited } = launch(["export"]);
    child.stdout.destroy();
    expect(await exited).toMatchObject({ code: 0, stderr: "" });
  });

  it("moves the store to the configured embedder", async () => {
    const { mnemos, run, write, openHub } = project();
    await dispute(openHub(), "ada");
    write("cls.yaml", "settings: { memory: { embedder: { pooling: cls } } }");
    expect(await run(["list", ...ada, "-c", "cls.yaml"])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('run "mnemos reembed"'),
    });
    expect(await mnemos("reembed", "-c", "cls.yaml")).toContain("2 memories");
    expect(await mnemos("recall", ...ada, "-c", "cls.yaml", "Oslo")).toContain("User lives in Oslo [disputed]");
  });

  it("uses PostgreSQL for its URL", async ({ skip }) => {
    const url = process.env.MNEMOS_TEST_POSTGRES_URL;
    if (!url && process.env.MNEMOS_REQUIRE_POSTGRES !== "1") skip("MNEMOS_TEST_POSTGRES_URL is not set");
    expect(url).toBeTruthy();
    const { folder, mnemos } = project();
    const where = ["--db", String(url), "--workspace", folder, ...ada];
    await mnemos("remember", ...where, "User has a dog");
    expect(await mnemos("recall", ...where, "dog")).toContain("User has a dog");
    await mnemos("erase", ...where, "--yes");
    expect(readdirSync(folder)).toEqual([]);
  });
});

describe("mistakes", () => {
  it.each([
    [["recal", "x"], 2, "Did you mean recall?"],
    [["recall", "x"], 2, "--user"],
    [["recall", ...ada, "--limit", "ten", "x"], 2, "whole number"],
    [["recall", ...ada, "--db", "typo.db", "x"], 1, "no store at"],
    [["remember", ...ada, "--at", "yesterday", "x"], 2, "--at is not a valid date; give ISO 8601"],
    [["remember", ...ada, "--shared", "x"], 2, "Leave --user out"],
    [["remember", ...ada, "--db", "mysql://root:hunter2@localhost/a", "x"], 2, "postgres://"],
    [["remember", ...ada, "--db", "postgres:/root:hunter2@localhost/a", "x"], 2, "postgres://"],
    [["remember", ...ada, "--db", "file:memory.db", "x"], 2, "SQLite file's path"],
    [["remember", "--user", "--json", "x"], 2, "followed by --json"],
    [["remember", ...ada, "--agent", "", "x"], 2, "'--agent <id>' is empty"],
    [["erase", ...ada, "--user", "bo", "--yes"], 2, "given twice"],
    [["import", "missing.csv"], 2, "no such file"],
    [["check", "--config", "missing.yaml"], 2, "missing.yaml"],
    [["serve", "--host", "0.0.0.0", "--port", "0"], 2, "API keys"],
  ])("%j exits with %i, says why and leaves nothing behind", async (args, code, cause) => {
    const { folder, run } = project();
    const result = await run(args);
    expect(result).toMatchObject({ code, stdout: "", stderr: expect.stringContaining(cause) });
    expect(result.stderr).not.toMatch(/^\s+at |hunter2/m);
    expect(readdirSync(folder)).toEqual([]);
  });

  const token = `ghp_${"a1B2c3".repeat(6)}`;
  it.each([
    [["remember", ...ada, `My token is ${token}`], "", "add --allow-credentials"],
    [["import", "-", ...ada], `My token is ${token}\n`, "add --allow-credentials"],
    [["import", "-", ...ada], '{"next":"?page=2","results":["User has a dog"]}', "add --allow-partial"],
    [["import", "-", "--shared"], '[{"role":"user","content":"I have a dog"}]', "Give --user"],
    [["import", "-"], "User has a dog\n", "give --user or --shared"],
    [["import", "-", ...ada], "text,at\nUser has a dog,01/02/2024\n", "Set --date-order to"],
    [["import", "-", ...ada], "text,at\nUser has a dog,dateOrder\n", '"dateOrder" is not a date'],
  ])("%j with %j gets a remedy in the command's terms", async (args, input, remedy) => {
    expect(await project().run(args, { input })).toMatchObject({ code: 2, stderr: expect.stringContaining(remedy) });
  });

  it("are not made by a home folder that no shell expanded, or by a value joined to its flag", async () => {
    const { folder, run } = project();
    const home = join(folder, "home");
    const env = { HOME: home, HF_HOME: process.env.HF_HOME ?? join(homedir(), ".cache/huggingface") };
    expect((await run(["mcp", "--user=--json", "--db", "~/memory.db"], { env })).code).toBe(0);
    expect([readdirSync(folder), readdirSync(home)]).toEqual([["home"], ["memory.db"]]);
  });

  it.each(["MNEMOS_DB", "MNEMOS_CONFIG"])("include an empty %s", async (name) => {
    const result = await project().run(["list", ...ada], { env: { [name]: "" } });
    expect(result).toMatchObject({ code: 2, stderr: expect.stringContaining(`${name} is empty`) });
  });

  it("are JSON on stderr with --json", async () => {
    const { stdout, stderr } = await project().run(["list", "--json"]);
    expect([stdout, JSON.parse(stderr).error.code]).toEqual(["", "INVALID_INPUT"]);
  });

  it("are not made by asking for help", async () => {
    expect(await project().mnemos("resolve", "--help")).toMatch(/--keep <side>[\s\S]*--db/);
  });
});

it("reports a model's download on stderr, and its failure with no stack", async () => {
  const mirror = createServer((_request, response) => response.end("not a model")).listen(0, "127.0.0.1");
  onTestFinished(() => void mirror.close());
  await once(mirror, "listening");
  const { folder, run } = project();
  const env = { HF_HOME: folder, HF_ENDPOINT: `http://127.0.0.1:${mirror.address().port}` };
  const { code, stdout, stderr } = await run(["remember", ...ada, "--json", "User has a dog"], { env });
  expect([code, stdout]).toEqual([1, ""]);
  expect(stderr).toMatch(/^Downloading \S+MiniLM[\s\S]*MODEL_UNAVAILABLE/);
  expect(stderr).not.toMatch(/^\s+at /m);
});
