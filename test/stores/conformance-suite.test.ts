import { execFileSync } from "node:child_process";
import { sqliteStore } from "@mnemos/core";
import type { MemoryStore } from "@mnemos/core/store";
import { describeMemoryStore } from "@mnemos/core/testing";
import { expect, it } from "vitest";
import { SQLITE } from "./backends.ts";

it.each([
  ["commonjs", 'require("@mnemos/core/testing")'],
  ["module", 'await import("@mnemos/core/testing")'],
])("the suite loads as %s with no test runner", (type, load) => {
  const program = `(${load}).describeMemoryStore({ name: "", describe: (_, body) => body(), it: (name) => console.log(name) })`;
  const options = { cwd: import.meta.dirname, encoding: "utf8" } as const;
  const declared = execFileSync(process.execPath, [`--input-type=${type}`, "-e", program], options);
  expect(declared).toContain("refuses a commit from another embedder");
});

type Flaw = (sound: MemoryStore) => Partial<MemoryStore>;

const FLAWS: [flaw: string, caughtBy: string, Flaw][] = [
  [
    "commits scope by scope",
    "writes nothing in any scope",
    (sound) => ({
      async commit({ embedderId, scopes }) {
        for (const scope of scopes) await sound.commit({ embedderId, scopes: [scope] });
      },
    }),
  ],
  [
    "filters after its limit",
    "applies each condition",
    (sound) => ({
      async nearest(query) {
        const unfiltered = new Set((await sound.nearest({ ...query, filter: {} })).map(({ record }) => record.id));
        return (await sound.nearest(query)).filter(({ record }) => unfiltered.has(record.id));
      },
    }),
  ],
  [
    "ignores the case of a user's id",
    "keeps scopes with awkward ids apart",
    (sound) => ({
      getMarks: (scope, keys) => sound.getMarks({ ...scope, userId: scope.userId?.toLowerCase() ?? null }, keys),
    }),
  ],
];

it.each(FLAWS)("the suite fails a store that %s", async (_, caughtBy, flaw) => {
  const tests = new Map<string, () => Promise<void>>();
  describeMemoryStore({
    name: "flawed",
    describe: (_name, body) => body(),
    it: (name, body) => tests.set(name, body),
    create() {
      const location = SQLITE.create();
      const connect = () => {
        const sound = sqliteStore(location);
        const flawed = flaw(sound);
        const get = (_target: object, name: keyof MemoryStore) => flawed[name] ?? sound[name]?.bind(sound);
        return new Proxy(sound, { get });
      };
      return { connect };
    },
  });
  const [, test] = [...tests].find(([name]) => name.startsWith(caughtBy)) ?? [];
  await expect(test?.()).rejects.toMatchObject({ code: "ERR_ASSERTION" });
});
