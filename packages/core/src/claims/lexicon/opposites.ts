import { words } from "./table.js";

/** Qualities that rule each other out. Those before the slash are opposite to those after it. */
const PAIRS = words(`
  big huge spacious/small tiny cramped, hot warm/cold cool freezing, fast quick/slow sluggish, cheap affordable free/expensive pricey
  easy simple/hard difficult complicated, loud noisy/quiet silent, clean/dirty filthy, wet damp/dry, heavy/light, new/old, full/empty
  good great excellent/bad poor terrible awful, happy satisfied pleased/unhappy sad upset angry frustrated, strong/weak, thick/thin
  early/late, safe/dangerous, rich/poor, sharp/blunt, bright/dark dim, wide/narrow, deep/shallow, tight/loose, soft/hard firm
  busy crowded/quiet idle free, awake/asleep, alive/dead, true/false, positive/negative, present/absent, sick ill injured/healthy well fit
  manual/automatic automated, temporary/permanent, fixed/variable flexible, paid/free, internal/external, indoor indoors/outdoor outdoors
  required/optional, allowed permitted/banned forbidden prohibited, profitable/loss-making, rising increasing growing/falling decreasing shrinking
  synchronous sync/asynchronous async, wired/wireless, read-only/writable, accurate correct right/wrong, ahead/behind, guilty/innocent`);

const SIDES = [...PAIRS].map((pair) => pair.split("/").map((side) => side.split(" ")));

export function areOpposites(a: string, b: string): boolean {
  const [short = "", long = ""] = [a, b].sort((x, y) => x.length - y.length);
  if (long !== short && long.replace(/^(?:un|dis|de|non-?|in|im|ir)/, "") === short) return true;
  return SIDES.some(
    ([left, right]) => (left?.includes(a) && right?.includes(b)) || (left?.includes(b) && right?.includes(a)),
  );
}
