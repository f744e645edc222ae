// Dependencies point inward. docs/architecture.md gives the reasons.
const CORE = "^packages/core/src";

/** What each folder of the core may import, besides itself. */
const MAY_IMPORT = {
  memory: [],
  text: ["memory"],
  claims: ["memory", "text"],
  privacy: ["text"],
  reading: ["memory", "text", "claims", "privacy", "models/ports", "models/trained/ports"],
  conflicts: ["memory", "text", "claims", "models/ports", "models/trained/ports"],
  models: ["memory", "workers"],
  store: ["memory"],
  testing: ["memory", "store"],
  ingest: [
    "context",
    "memory",
    "text",
    "claims",
    "privacy",
    "reading",
    "conflicts",
    "models/ports",
    "models/trained/ports",
    "store",
  ],
  recall: ["context", "options", "memory", "text", "claims", "reading", "store"],
  review: ["context", "memory", "store", "ingest", "recall"],
  lifecycle: ["context", "memory", "text", "claims", "privacy", "reading", "store", "ingest", "recall"],
  consistency: ["context", "memory", "text", "claims", "conflicts", "store", "ingest", "review"],
  transfer: ["context", "memory", "privacy", "models", "store", "ingest", "recall", "items", "workers"],
  items: ["context", "memory", "privacy", "store", "ingest", "lifecycle"],
  tracing: ["options", "memory", "privacy", "items/api"],
  runtime: ["context", "options", "memory", "models", "store", "ingest", "tracing"],
  integration: ["agent", "memory", "privacy"],
};

const rule = (name, from, to) => ({ name, severity: "error", from, to });

module.exports = {
  forbidden: [
    ...Object.entries(MAY_IMPORT).map(([folder, allowed]) =>
      rule(
        `core-${folder}`,
        { path: `${CORE}/${folder}/` },
        { path: CORE, pathNot: `${CORE}/(${[folder, ...allowed].join("|")})[/.]` },
      ),
    ),
    rule(
      "pure-engine",
      { path: `${CORE}/(text|claims|conflicts|reading)/` },
      { dependencyTypes: ["core"], pathNot: "^(node:)?module$" },
    ),
    rule(
      "sqlite-behind-port",
      { path: CORE, pathNot: `${CORE}/(store/|runtime/|index)` },
      { path: `${CORE}/store/(sqlite|search)/` },
    ),
    rule(
      "core-has-no-framework",
      { path: CORE },
      { path: "langchain|mastra|node_modules/ai/|^packages/(?!core/|models/)" },
    ),
    rule(
      "packages-meet-at-exports",
      { path: "^packages/([^/]+)/" },
      { path: "^packages/[^/]+/src/", pathNot: "^packages/$1/" },
    ),
    rule("no-cycles", {}, { circular: true }),
  ],
  options: {
    tsPreCompilationDeps: true,
    exclude: "\\.test(-util)?\\.ts$",
    doNotFollow: "node_modules|/dist/",
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "node", "default"] },
  },
};
