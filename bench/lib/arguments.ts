import { parseArgs } from "node:util";

type Flag = string | number | boolean | undefined;
type Parsed<Defaults> = {
  [Name in keyof Defaults]: Defaults[Name] extends undefined
    ? string | undefined
    : Defaults[Name] extends boolean
      ? boolean
      : Defaults[Name];
};

/** Reads `--name value` flags. Each takes the type of its default; `undefined` makes an optional string. */
export function readArguments<Defaults extends Record<string, Flag>>(defaults: Defaults): Parsed<Defaults> {
  const entries = Object.entries(defaults);
  const options = Object.fromEntries(
    entries.map(([name, value]) => [name, { type: typeof value === "boolean" ? "boolean" : "string" } as const]),
  );
  const { values } = parseArgs({ options, allowNegative: true });
  const parsed = entries.map(([name, fallback]) => {
    const given = values[name];
    if (given === undefined || typeof fallback !== "number") return [name, given ?? fallback];
    if (!Number.isFinite(Number(given))) throw new Error(`--${name} takes a number, not "${given}".`);
    return [name, Number(given)];
  });
  return Object.fromEntries(parsed);
}
