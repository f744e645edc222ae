import { expect, it } from "vitest";
import { isEnglishWord, standInFor } from "./tagger.js";
import { piecesOf } from "./tokenizer.js";
import { tokensOf } from "./tokens.js";

it("shows the tagger none of a user's own spellings, which it would keep for good", () => {
  const names = [..."bcdefghijk"].flatMap((letter) => [`X${letter}aaon`, `x${letter}aaon`, `4471${letter}`]);
  const standIns = piecesOf(names.join(" ")).map((piece) => standInFor(piece, piece.text !== piece.lower));
  expect(new Set(standIns)).toEqual(new Set(["Quon", "quon", "12"]));
  expect(tokensOf("I bank with xbaaon", "2026-01-01T00:00:00.000Z")).toHaveLength(4);
  expect(isEnglishWord("xbaaon")).toBe(false);
});
