import { expect, it } from "vitest";
import { sentencesOf } from "./sentences.js";

it("ends no sentence at a title or inside a figure", () => {
  expect(sentencesOf("My doctor is Dr. Patel. We run 2.10! Why?")).toEqual([
    "My doctor is Dr. Patel.",
    "We run 2.10!",
    "Why?",
  ]);
});
