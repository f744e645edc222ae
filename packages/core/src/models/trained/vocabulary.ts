// Text to word pieces. `training/mnemos_training/vocabulary.py` must do the same.
import { textCache } from "../../memory/text-caches.js";
import { Unigram } from "../unigram.js";

export const [CLS, SEP] = [1, 2];
const [UNKNOWN, LINE_BREAK] = [3, 4];
const MOST_PIECES_PER_WORD = 12;
/** No more of a word can end up in its first pieces. */
const LONGEST_WORD = 200;
const REMEMBERED_WORDS = 4096;
const WORD = /[\p{L}\p{N}]+|\n|\S/gu;

export interface Word {
  start: number;
  end: number;
  text: string;
  ids: number[];
}

export class Vocabulary {
  readonly #unigram: Unigram;
  readonly #recent = textCache<number[]>(REMEMBERED_WORDS);

  constructor(pieces: [piece: string, score: number][]) {
    this.#unigram = new Unigram({ type: "Unigram", unk_id: UNKNOWN, vocab: pieces });
  }

  /** Lazily, so that a long text costs only as much as is read of it. */
  *wordsOf(text: string): Generator<Word> {
    let followsWord = false;
    for (const { 0: word, index: start } of text.matchAll(WORD)) {
      const end = start + word.length;
      if (word !== "\n") {
        const space = start === 0 || /\s/.test(text.charAt(start - 1)) ? "▁" : "";
        yield { start, end, text: word, ids: this.#idsOf(space + word.slice(0, LONGEST_WORD)) };
      } else if (followsWord) yield { start, end, text: word, ids: [LINE_BREAK] };
      followsWord = word !== "\n";
    }
  }

  #idsOf(spelling: string): number[] {
    const known = this.#recent.get(spelling);
    if (known) return known;
    const ids = this.#unigram.encode(spelling.normalize("NFKC").replaceAll("’", "'")).slice(0, MOST_PIECES_PER_WORD);
    this.#recent.set(spelling, ids);
    return ids;
  }
}

/** As many whole words from the start as fit. */
export function firstWords(words: Iterable<Word>, pieces: number): Word[] {
  const kept: Word[] = [];
  let room = pieces;
  for (const word of words) {
    room -= word.ids.length;
    if (room < 0) break;
    kept.push(word);
  }
  return kept;
}
