import { check, type Diagnostics, type Parameters } from "recheck";
import { expect, it } from "vitest";
import { WITHOUT_MODELS } from "../stores/word-embedder.ts";
import { type Found, findRegexes } from "./regexes.ts";

/** Files whose expressions may take polynomial time, though never exponential, with what bounds their input. */
const BOUNDED: Record<string, string> = {
  "packages/core/src/claims/relation/relation.ts": "a sentence of up to 300 characters",
  "packages/core/src/reading/facts.ts": "a word of up to 160 characters",
  "packages/core/src/recall/graph/anchors.ts": "a query, cut to 1,000 characters",
};

/** Small expressions are decided by automaton. Large ones are fuzzed, with strings as long as the longest message. */
const EFFORT: Parameters = {
  randomSeed: 1,
  maxNFASize: 2_000,
  maxPatternSize: 100,
  maxRepeatCount: 8,
  maxSimpleRepeatCount: 8,
  maxIteration: 1,
  maxGenerationSize: 20,
  maxInitialGenerationSize: 100,
  maxAttackStringSize: 100_000,
  attackLimit: 200_000_000,
  // Steps alone decide. By default an attack that takes a second counts too, which on a busy machine any may.
  attackTimeout: null,
  timeout: 60_000,
};

function faultOf({ file }: Pick<Found, "file">, verdict: Diagnostics): string | undefined {
  if (verdict.status === "safe") return undefined;
  if (verdict.status === "unknown") return `no verdict: ${JSON.stringify(verdict.error)}`;
  if (verdict.complexity.type === "polynomial" && file in BOUNDED) return undefined;
  return `${verdict.complexity.summary} on ${verdict.attack.pattern}`;
}

it.each([
  ["(?: a| lot| a lot)*$", "exponential"],
  ["\\s+$", "polynomial"],
  ["(?<!x)(?:\\w+ ?)+$", "exponential"],
])("finds /%s/ to be %s with this effort", async (source, kind) => {
  expect(faultOf({ file: "" }, await check(source, "", EFFORT))).toContain(kind);
});

it("finds no regular expression whose time outgrows its input", async () => {
  const { regexes, unreached } = await findRegexes(async () => {
    const { MemoryHub } = await import("../../packages/core/src/index.ts");
    const hub = new MemoryHub({ path: ":memory:", ...WITHOUT_MODELS });
    await hub.import("# Me\n\n    - I like tea\n", { userId: "ana" });
    await hub.close();
  });
  expect.soft(unreached, "Run these in the function above, or construct them when their module loads").toEqual([]);
  expect(regexes.length).toBeGreaterThan(150);

  const faults: string[] = [];
  for (const found of regexes) {
    // Short strings show exponential time, and spare the search for polynomial time where that is allowed.
    const effort = found.file in BOUNDED ? { ...EFFORT, maxAttackStringSize: 500, attackLimit: 20_000_000 } : EFFORT;
    const fault = faultOf(found, await check(found.source, found.flags, effort));
    if (fault) faults.push(`${found.file}: /${found.source}/${found.flags}: ${fault}`);
  }
  expect(faults).toEqual([]);
}, 600_000);
