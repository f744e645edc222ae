import { describe, expect, it } from "vitest";
import { readAttitude } from "../claims/attitudes/read.js";
import { compareAttitudes } from "./attitudes.js";

function outcome(older: string, newer: string) {
  const [a, b] = [readAttitude(older), readAttitude(newer)];
  if (!a || !b) return `unread: ${a ? newer : older}`;
  const verdict = compareAttitudes(a, b);
  if (verdict?.kind === "conflict" && !b.probes.some((key) => a.keys.includes(key))) return "never nominated";
  return verdict?.kind === "conflict" ? verdict.strategy : (verdict?.kind ?? "left to others");
}

describe("likes and dislikes", () => {
  it.each([
    ["I like olives", "I don't like olives"],
    ["I love reggae music", "I've gone right off reggae"],
    ["I like ska", "gone off ska"],
    ["im really into bouldering", "im not into bouldering anymore"],
    ["I’m a huge fan of Agnès Varda’s films", "I no longer like Agnes Varda"],
    ["I enjoy novels about the sea", "I no longer like sea stories"],
    ["I can't stand mushrooms", "Mushrooms have really grown on me"],
    ["I hate running", "I don't hate running anymore"],
    ["I find opera boring", "I've come to love opera"],
    ["Camping is not my thing", "I love camping these days"],
    ["I'm a big cricket fan", "I've lost interest in cricket"],
    ["I like smoked cheese", "I no longer like cheese"],
    ["I prefer Helix", "I no longer like Helix"],
    ["I love Ursula Le Guin", "I don't enjoy Guin's books anymore"],
    ["User enjoys chess", "The user no longer enjoys playing chess"],
    ["My sister loves sushi", "my sister hates sushi now"],
    ["I like the folk duo Lula Wiles", "I'm tired of Lula Wiles"],
    ["I love padel", "I'm kind of over padel"],
    ["I like Iceland", "I'm not as into Iceland as I used to be"],
    ["My favourite composer is Ravel", "I stopped liking Ravel after that concert"],
    ["I love jazz", "My interest in jazz has faded"],
    ["I prefer places with a dry climate", "I no longer like dry weather"],
    ["I love science fiction", "I've gone off sci-fi"],
    ["I think Ozu is wonderful", "I'm less keen on Ozu than I used to be"],
    ["I love Satie for relaxing", "I dislike Satie now"],
    ["I like tea", "I'm into mate now instead of tea"],
    ["I no longer like jazz", "I'm back into jazz"],
    ['I loved "Piranesi"', "I don't like Piranesi anymore"],
  ])("%s gives way to %s", (older, newer) => expect(outcome(older, newer)).toBe("supersede"));

  it.each([
    ["I like jazz", "I like techno"],
    ["I like jazz", "I no longer like techno"],
    ["I love coffee", "I hate iced coffee"],
    ["I hate coffee at night", "I love coffee"],
    ["I like coffee in the morning", "I don't like coffee at night"],
    ["I like tea with milk", "I don't like tea without milk"],
    ["I love war films", "I hate war"],
    ["I love dogs", "I no longer like dog movies"],
    ["I like horror books", "I no longer like horror movies"],
    ["I love watching football", "I hate playing football"],
    ["I love Italian food", "I don't like Italian music"],
    ["I like Priya's cooking", "I don't like Priya's driving"],
    ["I like Bowie's early albums", "I don't like Bowie's late albums"],
    ["I love New York", "I no longer like York"],
    ["I like C", "I hate C++"],
    ["I love dry wine", "I no longer like dry climates"],
    ["I like jazz and blues", "I no longer like blues"],
    ["I love sushi", "My sister hates sushi"],
    ["I like whisky", "I like peaty whisky"],
    ["I like tea", "I like coffee more than tea"],
  ])("%s stands beside %s", (older, newer) => expect(outcome(older, newer)).toBe("compatible"));

  it("takes another wording for a repeat", () => {
    expect(outcome("I love rainy days", "i really like rainy days!")).toBe("repeat");
  });

  it("flags a sweeping dislike that may or may not cover an earlier liking", () => {
    expect(outcome("I like hot dogs", "I hate dogs")).toBe("flag");
    expect(outcome("I like ice cream", "I no longer like cream")).toBe("flag");
  });

  it("leaves two choices to the general comparison", () => {
    expect(outcome("I prefer React", "I prefer Vue")).toBe("left to others");
  });

  it.each([
    "I used to like jazz",
    "I hated broccoli as a kid",
    "I loved the hotel",
    "I would like a coffee",
    "I'd love to visit Peru",
    "I might like opera",
    "I am like my father",
    "I like how it looks",
    "I love it",
    "I don't hate jazz",
    "I don't just like olives",
    "I don't always like cheese",
    "I've never loved Rome more",
    "I don't like tea as much as coffee",
    "I'm over 30",
    "I'm less keen on tea than coffee",
    "I'm over the moon",
    "I got into Oxford",
    "I can't get into my account",
    "I like tea but I hate coffee",
    "I found the keys",
    "Tools like Vite are fast",
    "Do I like jazz?",
  ])("reads no present attitude in: %s", (text) => expect(readAttitude(text)).toBeNull());
});
