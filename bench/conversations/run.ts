// What a chat model is told over a year of conversations, with Mnemos and with plain semantic recall:
//   node bench/conversations/run.ts [--people held-out|development|FOLDER] [--verbose]
import { basename, resolve } from "node:path";
import { readArguments } from "../lib/arguments.ts";
import { writeResults } from "../lib/results.ts";
import { type Judgement, judge } from "./judge.ts";
import { mnemos, semanticRecall } from "./listeners.ts";
import { type Person, type Probe, readPeople } from "./people.ts";

const MINUTE_MS = 60_000;
/** The kinds of probe whose true fact a memory could lose to a look-alike, a paste or the crowd. */
const AT_RISK = ["both-hold", "not-mine", "standing"];

type Outcome = Probe & Judgement & { characters: number };

const options = readArguments({ people: "held-out", verbose: false });

async function play(person: Person, makeListener: typeof mnemos): Promise<Outcome[]> {
  let now = 0;
  const listener = makeListener(person, () => new Date(now));
  const outcomes: Outcome[] = [];
  for (const [session, { date, turns, probes = [] }] of person.sessions.entries()) {
    now = Date.parse(`${date}T10:00:00Z`);
    for (const exchange of turns) {
      now += MINUTE_MS;
      await listener.hear(`session-${session}`, exchange);
    }
    await listener.endSession();
    for (const probe of probes) {
      const told = await listener.tell(probe.ask);
      outcomes.push({ ...probe, ...judge(told, probe), characters: told.length });
    }
  }
  await listener.close();
  return outcomes;
}

const isMissed = ({ missing }: Outcome): boolean => missing.length > 0;
const isStale = ({ stale }: Outcome): boolean => stale.length > 0;
const isRight = (outcome: Outcome): boolean => !isMissed(outcome) && !isStale(outcome);
const percent = (outcomes: Outcome[], holds: (outcome: Outcome) => boolean): number =>
  Math.round((1000 * outcomes.filter(holds).length) / outcomes.length) / 10;

function figuresOf(outcomes: Outcome[]): object {
  const needing = outcomes.filter(({ tell }) => tell?.length);
  const byKind = [...Map.groupBy(outcomes, ({ kind }) => kind)].sort();
  return {
    probes: outcomes.length,
    right: percent(outcomes, isRight),
    told: percent(needing, (outcome) => !isMissed(outcome)),
    stale: percent(
      outcomes.filter(({ never }) => never?.length),
      isStale,
    ),
    misled: percent(outcomes, (outcome) => isMissed(outcome) && isStale(outcome)),
    lost: percent(
      needing.filter(({ kind }) => AT_RISK.includes(kind)),
      isMissed,
    ),
    characters: Math.round(outcomes.reduce((sum, { characters }) => sum + characters, 0) / outcomes.length),
    rightByKind: Object.fromEntries(byKind.map(([kind, own]) => [kind, `${own.filter(isRight).length}/${own.length}`])),
  };
}

const people = readPeople(resolve(import.meta.dirname, options.people));
const results: Record<string, object> = {};
for (const [name, makeListener] of Object.entries({ mnemos, semanticRecall })) {
  const outcomes: Outcome[] = [];
  for (const person of people) outcomes.push(...(await play(person, makeListener)));
  for (const { ask, missing, stale } of options.verbose ? outcomes.filter((each) => !isRight(each)) : []) {
    console.log(name, ask, { missing, stale });
  }
  results[name] = figuresOf(outcomes);
}
writeResults(`conversations-${basename(options.people)}`, results);
