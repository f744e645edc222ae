import { describe, expect, it } from "vitest";
import { guessRelation, readRelation, sameSlot } from "./relation.js";

const fill = (wording: string, subject: string, value: string) =>
  `${wording.replace(/\b[XY]\b/g, (name) => (name === "X" ? subject : value))}.`;

describe.each([
  [
    "Salt Harvest",
    "Mira Holt",
    "Y wrote X|X was penned by Y|X's author is Y|Y is the writer of X|Y is X's author|X is a novel by Y|It was Y who wrote X|" +
      "The person who wrote X is Y|Y is the writer behind X|Authorship of X belongs to Y|Writer of X: Y",
  ],
  [
    "Mira Holt",
    "San Remo",
    "X was born in Y|X's birthplace is Y|In Y, X was born|Y is where X was born|Y is the town in which X was born|" +
      "X is a native of Y|X's birth took place in Y|Y is the city of X's birth|X's place of birth is Y",
  ],
  [
    "Bank of Tarn",
    "Ivo van Brandt",
    "Y is CEO of X|X has Y as its chief executive|X has named Y as its CEO|Y runs X as its CEO|X is run by CEO Y|Y serves as managing director of X",
  ],
  [
    "Bank of Tarn",
    "Cork",
    "X is based in Y|X has its head office in Y|X's seat is in Y|X runs its main office out of Y|Y hosts the headquarters of X",
  ],
  ["New Tarn", "Mira Holt", "Y heads the government of X|X's government is led by Y|In X, the head of government is Y"],
  [
    "Mira Holt",
    "Bank of Tarn",
    "X works for Y|X works at Y|Y employs X|X is on Y's payroll|X is in the employ of Y|X's employer is Y",
  ],
  ["Tarn Rovers", "water polo", "X's sport is Y|X competes in Y|The sport played by X is Y|X belongs to the sport Y"],
  ["water polo", "New Tarn", "X originated in Y|X has its roots in Y|X's country of origin is Y|Y gave rise to X"],
])("%s and %s", (subject, value, wordings) => {
  const [first = "", ...others] = wordings.split("|");
  it.each(others)(`reads "%s" as "${first}"`, (wording) => {
    const { attributeKey } = readRelation(fill(first, subject, value));
    expect(readRelation(fill(wording, subject, value))).toMatchObject({ subject, value, attributeKey });
  });
});

it.each([
  ["Winter is a Long Road", "Mira Holt"],
  ["I Never Wrote to You", "The Night Owls"],
  ["Raised in the U.K.", "J. R. Holt Jr."],
  ["Of Salt and Stone, Part 2", "Ivo, Count of Tarn"],
  ["The Mayor of Tarn", "Mira Holt"],
  ["Who Sold the Moon?", "Mira Holt"],
])("keeps the title %s and the name %s whole", (subject, value) => {
  for (const wording of ["X was composed by Y", "The composer of X is Y", "Y composed X"]) {
    expect(readRelation(fill(wording, subject, value))).toMatchObject({ subject, value });
  }
});

it.each([
  "I live in Oslo",
  "My sister lives in Oslo",
  "User works at Acme",
  "She was born in Cork",
  "Ann does not live in Oslo",
  "Ann might work at Acme",
  "Ann used to live in Oslo",
  "Ann now works at Acme",
  "Maybe Ann lives in Oslo",
  "Tom says Ann lives in Oslo",
  "Ann likes Vue",
  "Ann switched to Vue",
  "Ann lives in Oslo and works at Acme",
  "Ann lives in Oslo. Tom lives in Rome.",
  "Ann speaks French and German",
  "Ann met Tom's manager",
  "Ann took Tom's car",
  "Ann knows Tom",
  "Ann is a manager at Acme",
  "Ann works as a manager at Acme",
  "Ann runs Linux",
  "Ann lives in Oslo with Tom",
  "Ann was born in Cork in 1990",
  "Ann learns Python",
  "Tom resigned as CEO of Acme",
  "Ann has a baby brother",
  "I've started a blog",
  "Note: Ann works at Acme",
  "Tests pass on main",
  "Shirt sponsor is Acme",
  "Ward round starts at 8",
  "Does Ann live in Oslo?",
  "The deadline is April 30",
  "The cluster runs Postgres 17",
  "Ana vive en Madrid",
  "",
])("leaves %j to the general reader", (text) => {
  expect(readRelation(text)).toBeNull();
});

it.each([
  ["Ann was born in the town of Cork", "Ann was born in the country of Ireland"],
  ["Ann was born in Cork", "Ann was born in 1990"],
  ["Ann was born in Cork", "Ann died in Oslo"],
  ["Tarn Ltd was started by Ann", "Tarn Ltd was started in Cork"],
  ["Ann is the chair of Tarn Ltd", "Tom is the deputy chair of Tarn Ltd"],
  ["Ann is Tom's wife", "Eve is Tom's first wife"],
  ["Ann wrote Salt Harvest", "Ann wrote Blue Hours"],
  ["Tarn is Peru's capital", "The capital of Peru is located in South America"],
  ["Ann works in Oslo", "Ann works on Falcon"],
  ["Acme is based in Oslo", "Acme is based on Debian"],
  ["C was designed by Ann", "C++ was designed by Tom"],
])("does not make rivals of %j and %j", (a, b) => {
  const [first, second] = [readRelation(a), readRelation(b)];
  expect(first).not.toBeNull();
  expect(second !== null && sameSlot(first, second)).toBe(false);
});

it.each(["Ann subscribes to Netflix", "Ann appeared in Hamlet", "Ann is a captain of Tarn Rovers"])(
  "lets %j have several values",
  (text) => {
    expect(readRelation(text).functional).toBe(false);
  },
);

it.each([
  ["French is spoken by Ann", "French"],
  ["Jazz is what Ann plays", "Jazz"],
  ["Oslo is the city that Ann chose", "Oslo"],
  ["The name of Ann's dog is Rex", "Rex"],
  ["Ann works for a company called Acme", "Acme"],
  ["Ann is fond of Tom", "Tom"],
  ["Ann is famous for Dancing with Salt", "Dancing with Salt"],
])("files %j under Ann", (text, value) => {
  expect(readRelation(text)).toMatchObject({ subject: "Ann", value });
});

it("keeps an abbreviation's full stop before a possessive", () => {
  expect(readRelation("Tarn F.C.'s coach is Mira Holt")).toMatchObject({ subject: "Tarn F.C.", value: "Mira Holt" });
});

it("guesses the link of a sentence that says more, unless it is not said to hold", () => {
  expect(readRelation("Ann settled happily in Oslo")?.attributeKey).not.toBe("residence");
  expect(guessRelation("Ann settled happily in Oslo")).toMatchObject({
    subject: "Ann",
    attributeKey: "residence",
    value: "Oslo",
  });
  expect(guessRelation("Ann was denied citizenship by Peru")).toBeNull();
  expect(guessRelation("Ann promised to marry Tom")).toBeNull();
});

it("says whether a link has one value, and whether it may have ended", () => {
  expect(readRelation("Ann lived in Oslo")).toMatchObject({ past: true });
  expect(readRelation("Ann lives in Oslo")).toMatchObject({ functional: true, past: false });
  expect(readRelation("Ann was born in Oslo")).toMatchObject({ functional: true, past: false });
  expect(readRelation("Ann is a national of Peru")).toMatchObject({ functional: false, past: false });
});
