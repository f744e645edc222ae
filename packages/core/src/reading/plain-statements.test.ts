import { expect, it } from "vitest";
import { plainStatements } from "./plain-statements.js";

it.each([
  ["I prefer React", ["I prefer React"]],
  ["Thanks! Actually, I moved to Lyon. What should I see?", ["I moved to Lyon"]],
  ["My firmware is version 2.10.", ["My firmware is version 2.10"]],
  ["I live in Paris?", []],
  ["I might move to Leeds", []],
  ["I love it", []],
  ["Make this nicer\n\nI live in Otley.", []],
  ["My password is [redacted]", []],
])("takes from %j", (turn, facts) => expect(plainStatements(turn, "2026-01-01T00:00:00.000Z")).resolves.toEqual(facts));
