import { postgresStore } from "@mnemos/postgres";
import * as F from "/tmp/w/postgres/fx/fixtures.js";

const s = postgresStore({ connectionString: process.argv[2] });
await s.open();
await s.adoptEmbedder({ id: "fixture", dimensions: 3 });
const A = { workspaceId: "default", userId: "ana" },
  S = { ...A, userId: null };
const m = (sc, id, v) => ({
  record: F.memory(sc, id, {
    keys: ["key"],
    terms: ["term"],
    category: "home",
    tags: ["city"],
    sessionId: "s",
    metadata: { a: { b: [1] } },
    assertions: [F.assertion({ sessionId: "s" })],
  }).record,
  vector: Float32Array.from(v),
});
await s.commit({
  embedderId: "fixture",
  scopes: [
    F.changes(A, 0, {
      memories: [m(A, "own", [0, 1, 0])],
      log: [F.logEntry(1, "own")],
      marks: [{ key: "mark", value: 1 }],
      conflicts: [F.conflict(A, "c", { older: { id: "shared", userId: null }, newer: { id: "own", userId: "ana" } })],
    }),
    F.changes(S, 0, { memories: [m(S, "shared", [1, 0, 0])] }),
  ],
});
await s.close();
