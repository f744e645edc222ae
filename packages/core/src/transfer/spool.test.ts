import { expect, it, onTestFinished, vi } from "vitest";
import { Spool } from "./spool.js";

const PARTS = ["één", "", "two", "three and more", "four"];

it.each([0, 6, 1_000])("gives back what it was given, with room for %i bytes in memory", (room) => {
  const spool = new Spool("import", room);
  onTestFinished(() => spool.dispose());
  const spans = PARTS.map((part) => spool.append(Buffer.from(part)));
  expect(spans.map((span) => spool.read(span).toString())).toEqual(PARTS);
  expect(spool.read({ position: 0, length: 500 }).toString()).toBe(PARTS.join(""));
});

it("says how to mend a temporary folder that cannot be written to", () => {
  for (const name of ["TMPDIR", "TEMP"]) vi.stubEnv(name, import.meta.filename);
  onTestFinished(() => void vi.unstubAllEnvs());
  expect(() => new Spool("export", 0).append(Buffer.from("x"))).toThrow(/large export.*Set TMPDIR/);
});
