// What an import did or would do, as people read it.
import type { ImportContradiction, ImportEntry, ImportReport, ImportResult } from "@mnemos/core";
import { counted, plain, styled } from "./text.js";

const LABEL_WIDTH = 12;

const row = (label: string, text: string): string => `  ${styled("dim", label.padEnd(LABEL_WIDTH))} ${plain(text)}`;
const placeOf = ({ line }: Pick<ImportEntry, "line">): string => (line === null ? "the store" : `line ${line}`);

function section<Item>(title: string, items: readonly Item[], view: (item: Item) => string | string[]): string[] {
  if (items.length === 0) return [];
  return [[styled("bold", `${title} (${items.length.toLocaleString("en")})`), ...items.flatMap(view)].join("\n")];
}

/** The contradictions come last, where a long report leaves them on the screen. */
function reportSections({ stored, merged, history, retired, flagged }: ImportReport): [string[], string[]] {
  const owners = new Set([stored, merged, history, retired, flagged].flat().map(({ userId }) => userId));
  const entry = (each: ImportEntry, verb = ""): string =>
    row(verb + placeOf(each), owners.size > 1 ? `[${each.userId ?? "shared"}] ${each.text}` : each.text);
  const contradiction = (verb: string) => (each: ImportContradiction) => [
    entry(each),
    entry(each.by, verb),
    row("why", each.reason),
  ];
  return [
    [
      ...section("Would store", stored, (each) => entry(each)),
      ...section("Would merge", merged, (each) => [entry(each), entry(each.into, "as ")]),
      ...section("Would keep as history", history, (each) => entry(each)),
    ],
    [
      ...section("Would retire", retired, contradiction("by ")),
      ...section("Would flag for review", flagged, contradiction("and ")),
    ],
  ];
}

export function importView({ format, encoding, memories, conflicts, skipped, warnings, report }: ImportResult): string {
  const [kept, contradictions] = report ? reportSections(report) : [[], []];
  const readAs = `format: ${format}${encoding === "utf-8" ? "" : `, encoding: ${encoding}`}`;
  const turns = report?.turns.length ? ` Would keep ${counted(report.turns.length, "chat turn")}.` : "";
  const totals = report
    ? `Found ${counted(report.retired.length + report.flagged.length, "contradiction")} (${readAs}).${turns} Nothing was changed.`
    : `Imported ${counted(memories, "memory", "memories")} with ${counted(conflicts, "conflict")} (${readAs}).`;
  return [
    ...kept,
    ...section(report ? "Would skip" : "Skipped", skipped, (each) =>
      row(placeOf(each), `${each.reason}: ${each.text}`),
    ),
    ...contradictions,
    ...warnings.map((warning) => `${styled("yellow", "Warning:")} ${plain(warning)}`),
    totals,
  ].join("\n\n");
}
