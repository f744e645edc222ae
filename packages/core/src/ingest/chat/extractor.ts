import { z } from "zod";
import type { HubContext } from "../../context.js";
import { CHAT } from "../../memory/chat.js";
import { asMnemosError, throwIfAborted } from "../../memory/errors.js";
import { LIMITS, parse, textField } from "../../memory/fields.js";
import type { GivenClaim } from "../../memory/memory.js";
import { givenClaim } from "../../memory/schemas.js";
import type { EarlierTurn } from "../../models/ports.js";
import { type Fact, readTurn, type TurnReading } from "../../reading/read-turn.js";

export interface DrawnTurn extends TurnReading {
  facts: (Fact & { claim?: GivenClaim })[];
}

const extractedFacts = z.array(
  z.object({ text: textField, claim: givenClaim.optional(), pinned: z.boolean().default(false) }),
);

/** A hub's `extractor` gives the facts. The reader still finds what is to be forgotten or not kept, and hides that. */
export async function drawFrom(
  context: HubContext,
  turn: { content: string; at: string; earlier: EarlierTurn[] },
): Promise<DrawnTurn> {
  const reading = await readTurn(context.reader, turn);
  if (!context.extractor || reading.forget.length > 0) return reading;
  try {
    const { at, earlier } = turn;
    const extracted = await context.extractor.extract({
      content: reading.kept,
      at,
      ...(earlier.length > 0 && { earlier }),
    });
    const facts = parse(
      extractedFacts,
      Array.isArray(extracted) ? extracted.slice(0, LIMITS.factsPerTurn) : extracted,
      "The extractor's facts",
      "MODEL_FAILED",
    );
    const unclaimed = reading.category === CHAT.stated && reading.passing.length === 0 ? CHAT.other : reading.category;
    return {
      ...reading,
      category: facts.length > 0 ? CHAT.stated : unclaimed,
      facts: facts.map((fact) => ({ ...fact, confidence: 1, hasContext: false })),
    };
  } catch (error) {
    throwIfAborted(context.signal);
    // The turn must not be lost with the extractor.
    context.report(asMnemosError(error, "MODEL_FAILED", "The extractor failed, so the built-in reader took the turn"));
    return reading;
  }
}
