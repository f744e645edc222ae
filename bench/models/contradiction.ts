// The contradiction model alone, on model-written and model-labelled pairs of statements.
//   node bench/models/contradiction.ts [--python PATH]
// With a Python that has torch and transformers, it also scores the published weights of both candidate models.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { localContradictionModel, type StatementPair } from "@mnemos/core";
import { readArguments } from "../lib/arguments.ts";
import { writeResults } from "../lib/results.ts";
import { areaUnderCurve, summarise } from "./measures.ts";

interface Pair extends StatementPair {
  kind: string;
  conflict: boolean;
}

const RUNNER_UP = "cross-encoder/nli-MiniLM2-L6-H768";
const HIGH = 0.9;

const options = readArguments({ python: undefined });
const lines = readFileSync(join(import.meta.dirname, "pairs.jsonl"), "utf8")
  .trim()
  .split("\n");
const pairs = lines.map((line): Pair => JSON.parse(line));

function accuracy(scores: number[]) {
  const conflicts = scores.filter((_, i) => pairs[i]?.conflict);
  const compatible = scores.filter((_, i) => !pairs[i]?.conflict);
  const high = (some: number[]) => `${some.filter((score) => score > HIGH).length}/${some.length}`;
  const kinds = [...new Set(pairs.map(({ kind }) => kind))];
  return {
    areaUnderCurve: areaUnderCurve(conflicts, compatible),
    conflictsHigh: high(conflicts),
    compatibleHigh: high(compatible),
    highByKind: Object.fromEntries(kinds.map((kind) => [kind, high(scores.filter((_, i) => pairs[i]?.kind === kind))])),
  };
}

function published(python: string, name: string): number[] {
  const script = join(import.meta.dirname, "reference.py");
  return JSON.parse(execFileSync(python, [script, name], { input: JSON.stringify(pairs), encoding: "utf8" }));
}

const model = localContradictionModel();
const scores = await model.score(pairs);
const forward = await model.entailment(pairs);
const backward = await model.entailment(pairs.map(({ older, newer }) => ({ older: newer, newer: older })));
const mutual = (paraphrase: boolean) => {
  const indexes = [...pairs.keys()].filter((i) => (pairs[i]?.kind === "duplicate-paraphrase") === paraphrase);
  return `${indexes.filter((i) => Math.min(forward[i] ?? 0, backward[i] ?? 0) > 0.5).length}/${indexes.length}`;
};

function comparison(python: string) {
  const exact = published(python, model.id);
  return {
    float32: accuracy(exact),
    differenceFromFloat32: summarise(scores.map((score, i) => Math.abs(score - (exact[i] ?? Number.NaN)))),
    [RUNNER_UP]: accuracy(published(python, RUNNER_UP)),
  };
}

writeResults("models-contradiction", {
  pairs: pairs.length,
  default: accuracy(scores),
  entailedBothWays: { paraphrases: mutual(true), others: mutual(false) },
  ...(options.python && comparison(options.python)),
});
