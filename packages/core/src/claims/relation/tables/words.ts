import { phraseList, wordSet } from "../../../text/word-lists.js";
import type { Kind } from "./entry.js";

/** Nouns that say what sort of thing a name stands for. */
export const CLASS_NOUNS: Partial<Record<Kind, string>> = {
  person: "person individual man woman figure someone politician musician celebrity personality",
  organisation: `organisation organization company firm business corporation institution institute entity group band
    studio brand agency enterprise`,
  place: "place location area region site spot locality locale territory",
  city: "city town village municipality metropolis",
  country: "country nation",
  continent: "continent landmass",
  language: "language tongue",
  time: "time date day year month hour",
  number: "number amount",
};

/** Nouns that may stand before a title: "the novel X" is X. */
export const WORK_NOUNS = wordSet(
  "book novel film movie song album show series character game play poem company band team club",
);

/** Nouns that may stand before an office: "the post of treasurer". */
export const OFFICE_NOUNS = wordSet("post office title position role rank");

/** Verbs that leave the meaning to their noun, as in "has its seat in". */
export const LIGHT_VERBS = wordSet(`have hold keep get receive trace take make owe maintain earn pursue complete do
  possess carry gain obtain enjoy find spend use count claim build achieve`);

/** Most verbs have other senses too: one can "believe in" or "appear in" many things. These take one value in any. */
export const SINGLE_VERBS = phraseList(`married to, born in, born on, died in, died on, passed away in, passed away on,
  buried in, lives in, resides in, headquartered in, founded in, founded on, established in, chairs, chaired by, captains`);

/** Words that tie a link's own words into a sentence and add nothing to it. */
export const LINKING_WORDS =
  wordSet(`credit credited attributed belongs goes go comes came come occurred happened carried
  out done handled held occupies sits stands lies rests falls located situated found based serves served acts works
  role post office position title status rights one responsible thanks able known rose became laid gave brought saw
  issued granted used joined back up forms part ties took place led headed run under`);

/** Adverbs and adjectives that do not change which link is meant. */
export const NEUTRAL_WORDS = wordSet(`current currently present presently originally officially initially first best
  well most mainly chiefly primarily widely commonly generally professionally geographically formally legally
  fluently natively closely ultimately its his her their own`);

/** Words that deny, hedge, date or qualify a statement, which makes it more than a plain link. */
export const QUALIFIERS = wordSet(`not no never neither nor now anymore longer again still also too instead actually
  formerly former previously previous once recently lately soon new sometimes often usually always maybe perhaps
  probably possibly apparently reportedly allegedly supposedly if unless because although though but while whereas
  since until till when whenever yesterday today tomorrow tonight ago next only except either correction update
  sorry however meanwhile unfortunately anyway then please suppose imagine`);

/** Verbs of liking, change, intent and report, which say more than that a link holds. */
export const ATTITUDE_VERBS = wordSet(`like love prefer hate dislike enjoy want wish hope plan intend need switch move
  change stop quit leave left join return relocate migrate think say tell hear guess seem try consider decide
  postpone reschedule cancel delay resign retire divorce elect appoint promote demote replace transfer`);

/** Words by which a link is mentioned without being said to hold. */
export const UNREALISED = wordSet(`denied denies refused refuses rejected rejects failed fails lost loses lacks lacked
  renounced revoked stripped fired dismissed sacked expelled banned barred seeks sought applied applies applying
  requested considering hoping almost nearly pretended pretends claims claimed rumoured rumored accused false falsely
  fake ex candidate nominated interviewed interviewing offered without against`);

/** Lower-case words that may stand inside a name. */
export const NAME_PARTICLES =
  wordSet(`de del della der den des di da das do dos du la le les los las el al van von bin ibn
  y e i et und zu af vs`);
