import { writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { loadConfig } from "@mnemos/server/config";
import { afterEach, expect, it, vi } from "vitest";
import { temporaryFolder } from "./harness.js";

const SECRET = "s3cret-0123456789-0123456789";
const variable = (name: string) => `\${${name}}`;

function fileOf(content: string) {
  const file = join(temporaryFolder(), "mnemos.yaml");
  writeFileSync(file, content);
  return file;
}

afterEach(() => void vi.unstubAllEnvs());

it("reads settings, secrets from the environment, and paths from the file's folder", async () => {
  vi.stubEnv("SUPPORT_KEY", SECRET);
  const file = fileOf(`\uFEFFsettings:\r
  memory:
    db: data/memory.db
    contradictionModel: false
    consolidation: { forgetAfterDays: 2 }
    judge: { baseUrl: "http://127.0.0.1:1/v1", model: small }
    consistencyCheck:
      enabled: true
      autoResolve: keep-newest    # or keep-highest-confidence, flag-for-review
      schedule: "0 3 * * *"
  server:
    keys:
      - key: ${variable("SUPPORT_KEY")}
        workspaceId: acme
        agentId: support
`);
  expect(await loadConfig(file)).toMatchObject({
    db: join(dirname(file), "data/memory.db"),
    hub: {
      contradictionModel: false,
      consolidation: { forgetAfterDays: 2 },
      judge: { judge: expect.any(Function) },
      consistencyCheck: { enabled: true, autoResolve: "keep-newest", schedule: "0 3 * * *" },
    },
    server: { host: "127.0.0.1", keys: [{ key: SECRET, permissions: ["read", "write"] }] },
  });
});

it("gives the defaults for an empty file", async () => {
  expect((await loadConfig(fileOf("# nothing yet\n"))).server.port).toBe(7411);
});

it.each([
  ["postgres://localhost/a", "postgres://localhost/a"],
  ["postgresql+psycopg://localhost/a", "postgresql+psycopg://localhost/a"],
  ["~/memory.db", join(homedir(), "memory.db")],
])("does not take db: %s for a file beside it", async (db, expected) => {
  expect((await loadConfig(fileOf(`settings: { memory: { db: "${db}" } }`))).db).toBe(expected);
});

it.each([
  ["setings: {}", '"setings"'],
  ["settings: { memory: { consistencyChek: {} } }", 'settings.memory has the unknown key "consistencyChek"'],
  [
    "settings: { memory: { consistencyCheck: { autoResolv: keep-newest } } }",
    'settings.memory.consistencyCheck has the unknown key "autoResolv"',
  ],
  [
    "settings: { memory: { consistencyCheck: { autoResolve: newest } } }",
    "settings.memory.consistencyCheck.autoResolve",
  ],
  ["settings: { memory: { consistencyCheck: { schedule: nightly } } }", "settings.memory.consistencyCheck.schedule"],
  ["settings: { memory: { contradictionModel: { modl: x } } }", '"modl"'],
  ["settings: { memory: { embedder: { threads: many } } }", "threads"],
  ["settings: { server: { limits: { bodyByte: 1 } } }", '"bodyByte"'],
  [
    `settings: { server: { keys: [{ key: ${SECRET}, workspace: a, agentId: b }] } }`,
    'keys[0] has the unknown key "workspace"',
  ],
  [
    `settings: { server: { keys: [{ key: ${SECRET}, workspaceId: a, agentId: b, permissions: [root] }] } }`,
    "permissions[0]",
  ],
  [`settings: { server: { keys: [{ key:${SECRET}, workspaceId: a, agentId: b }] } }`, "keys[0]"],
  [`settings:\n  server:\n    keys:\n      - key: "${SECRET}`, "line 4"],
  [`settings:\n  server:\n    keys:\n      - key: *${SECRET}`, "line 4"],
  [`settings:\n  server:\n    keys:\n      - key: !${SECRET}`, "line 4"],
  ["settings: {}\nsettings: {}", "duplicate key"],
  [`settings:\n  memory:\n    db: ${variable("MNEMOS_TEST_UNSET")}`, "MNEMOS_TEST_UNSET"],
])("refuses %j by name, and quotes no key", async (content, cause) => {
  const file = fileOf(content);
  const error = await loadConfig(file).catch((thrown) => thrown);
  expect(error).toMatchObject({ code: "INVALID_CONFIG", message: expect.stringContaining(cause) });
  expect(error.message).toContain(file);
  expect(error.message).not.toContain(SECRET);
});
