import { expect, it } from "vitest";
import { FairQueue, inLane } from "./fair-queue.js";

/** Capitals are urgent, and each letter is a user. */
function served(arrivals) {
  const queue = new FairQueue();
  for (const item of arrivals) inLane({ user: item, isUrgent: item < "a" }, () => queue.add(item));
  return [...arrivals].map(() => queue.take()).join("");
}

it("serves users in turn, however much one has queued", () => expect(served("aaaabc")).toBe("abcaaa"));
it("puts a recall ahead of waiting writes", () => expect(served("aabR")).toBe("Raba"));
it("lets no flood of recalls starve a write", () => expect(served("aRRRRRRS")).toBe("RSRRaRRR"));
