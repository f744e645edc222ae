import { stemmer } from "stemmer";
import { expect, it, vi } from "vitest";
import { clearTextCaches } from "../memory/text-caches.js";
import { stemOf } from "./stems.js";

vi.mock("stemmer", { spy: true });

const timesStemmed = (word) => vi.mocked(stemmer).mock.calls.filter(([given]) => given === word).length;
const spelled = (number) => String(number).replace(/\d/g, (digit) => "bcdfghjklm"[digit]);

it.each([
  ["an erasure", "zanzibars", clearTextCaches],
  ["many other words", "mombasas", () => Array.from({ length: 20_001 }, (_, i) => stemOf(spelled(i)))],
])("keeps a word until %s, and no longer", (_, word, happen) => {
  stemOf(word);
  stemOf(word);
  expect(timesStemmed(word)).toBe(1);
  happen();
  stemOf(word);
  expect(timesStemmed(word)).toBe(2);
});
