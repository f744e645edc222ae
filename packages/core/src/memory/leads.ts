// A pair that the model suspects, too little to retire or flag, is kept as a mark, so that the two are told together.

/** A later statement that may have ended an older one, and how likely that is. */
export type Lead = { newerId: string; share: number };

export const leadKey = (olderId: string): string => `lead:${olderId}`;
