import { stemmer } from "stemmer";
import { clearedOnErasure } from "../memory/text-caches.js";
import { wordSet } from "./word-lists.js";

/** Base form, past, and participle where it differs. */
const IRREGULAR_VERBS = `become became|begin began begun|break broke broken|bring brought|build built|buy bought
  |catch caught|choose chose chosen|come came|draw drew drawn|drink drank drunk|drive drove driven|eat ate eaten
  |feel felt|find found|fight fought|fly flew flown|forget forgot forgotten|get got gotten|give gave given|go went gone
  |grow grew grown|hear heard|hold held|keep kept|know knew known|lead led|learn learnt|lose lost|make made
  |mean meant|meet met|oversee oversaw overseen|pay paid|ride rode ridden|run ran|say said|see saw seen|seek sought
  |show shown|sell sold|send sent|shoot shot|sing sang sung|sit sat|sleep slept|speak spoke spoken|spend spent|spring sprang sprung
  |stand stood|swim swam swum|take took taken|teach taught|tell told|think thought|wake woke woken|wear wore worn
  |win won|write wrote written|arise arose arisen|die died|lie lay lain`;

const IRREGULAR_OTHERS = "child children|person people|wife wives|man men|woman women|die dies dying|lie lies|go goes";

function basesOf(table: string): [string, string][] {
  return table.split("|").flatMap((row) => {
    const [base = "", ...forms] = row.trim().split(" ");
    return forms.map((form): [string, string] => [form, base]);
  });
}

const PAST_FORMS = new Map(basesOf(IRREGULAR_VERBS));
const BASES = new Map([...PAST_FORMS, ...basesOf(IRREGULAR_OTHERS)]);

const PAST_WITH_NO_SIGN = wordSet("born set put cut quit broadcast");
export const isPlainWord = (word: string): boolean => /^[a-z]{1,40}$/.test(word);

const MAX_STEMS = 20_000;
/** Emptied when full, which costs less on every hit than keeping an order would. */
const stems = clearedOnErasure(new Map<string, string>());

/** What the forms of a lower-case English word share, which need not be a word. Any other text stays as it is. */
export function stemOf(word: string): string {
  let stem = stems.get(word);
  if (stem === undefined) {
    if (!isPlainWord(word)) return word;
    stem = stemmer(BASES.get(word) ?? word);
    if (stems.size >= MAX_STEMS) stems.clear();
    stems.set(word, stem);
  }
  return stem;
}

export function isPastForm(word: string): boolean {
  return PAST_FORMS.has(word) || PAST_WITH_NO_SIGN.has(word) || (word.length > 3 && word.endsWith("ed"));
}
