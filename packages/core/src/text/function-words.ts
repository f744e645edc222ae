import { phraseGroups, phraseList, wordSet } from "./word-lists.js";

export const ARTICLES = wordSet("the a an");

export const PREPOSITIONS = wordSet(`of in at on by to for from with as into within under over about near after before
  during through throughout across behind among between against around upon via inside outside out`);

export const COPULAS = wordSet("is are was were");

export const AUXILIARIES = wordSet("is are was were am be been being has have had having do does did");

export const MODALS = wordSet("will would shall should can could may might must");

export const QUESTION_WORDS = wordSet("what which who whom whose where when why how");

export const FIRST_PERSON = wordSet("i me my mine myself we us our ours");

export const PRONOUNS = wordSet(`you your yours he him his she her hers it its they them their theirs this that these
  those there here`);

const OTHERS = wordSet(
  "and or but if so than then also too very just any some such not no yes please s t m d ll re ve",
);

/** Words that carry grammar and no topic. */
export const FUNCTION_WORDS: ReadonlySet<string> = new Set(
  [ARTICLES, PREPOSITIONS, AUXILIARIES, MODALS, QUESTION_WORDS, FIRST_PERSON, PRONOUNS, OTHERS].flatMap((set) => [
    ...set,
  ]),
);

export const DETERMINERS = phraseGroups({
  indefinite: "a, an, some, any, another, several, many",
  definite: "the, this, that, these, those, both, all, your",
  theirs: "his, her, its, their",
  own: "my, our",
});

export const SUBJECT_PRONOUNS = wordSet("i we he she they it");

export const NEGATORS: ReadonlySet<string> = new Set(
  phraseList("not, never, no longer, no more, no, neither, nor, nobody, nothing, none"),
);
