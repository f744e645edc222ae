export interface UnigramModel {
  type: "Unigram";
  unk_id: number;
  vocab: [piece: string, score: number][];
}

/** SentencePiece's cost for a character that no piece covers, beyond that of the rarest piece. */
const UNKNOWN_PENALTY = 10;

interface Path {
  score: number;
  id: number;
  previous?: Path;
}

/** SentencePiece's segmentation over a plain map. The tokenizer library's trie takes many times the memory. */
export class Unigram {
  readonly #ids = new Map<string, number>();
  readonly #scores: Float64Array;
  readonly #unknownId: number;
  #unknownScore = 0;
  #longest = 1;

  constructor({ vocab, unk_id }: UnigramModel) {
    this.#unknownId = unk_id;
    this.#scores = new Float64Array(vocab.length);
    vocab.forEach(([piece, score], id) => {
      this.#ids.set(piece, id);
      this.#scores[id] = score;
      this.#unknownScore = Math.min(this.#unknownScore, score - UNKNOWN_PENALTY);
      this.#longest = Math.max(this.#longest, piece.length);
    });
  }

  /** Keeps a marker such as [SEP] from being matched in a user's text. */
  exclude(piece: string): void {
    this.#ids.delete(piece);
  }

  /** The ids of the likeliest pieces that spell `text`. */
  encode(text: string): number[] {
    const best: Path[] = [{ score: 0, id: -1 }];
    for (let end = 1; end <= text.length; end++) {
      const previous = best[end - 1] as Path;
      let winner: Path = { score: previous.score + this.#unknownScore, id: this.#unknownId, previous };
      for (let start = Math.max(0, end - this.#longest); start < end; start++) {
        const id = this.#ids.get(text.slice(start, end));
        if (id === undefined) continue;
        const score = (best[start] as Path).score + (this.#scores[id] as number);
        if (score > winner.score) winner = { score, id, previous: best[start] };
      }
      best.push(winner);
    }
    const ids: number[] = [];
    for (let path = best.at(-1); path?.previous; path = path.previous) {
      if (path.id !== this.#unknownId || ids.at(-1) !== path.id) ids.push(path.id);
    }
    return ids.reverse();
  }
}
