"""The pair model and its input. `packages/core/src/models/trained/pair-model.ts` must encode a pair the same."""

from dataclasses import dataclass
from typing import cast

import torch
from torch import Tensor, nn

from .base import published_weights
from .corpus import RELATIONS, Pair
from .encoder import WIDTH, Encoder, published
from .vocabulary import CLS, SEP, Word, first_words, words_of

LABELS = list(RELATIONS.values())
PIECES_PER_STATEMENT = 96
# The published model's output that each of ours starts from: contradiction, entailment or neutral.
STARTS_FROM = {"same": 1, "holds": 2, "context": 2, "changed": 0, "preference": 0, "corrected": 0, "partly": 0}
OLDER, NEWER, ALSO_IN_THE_OTHER = 0, 1, 2


@dataclass(frozen=True)
class EncodedPair:
    ids: list[int]
    segments: list[int]
    label: int
    source: Pair


def _side(words: list[Word], other: list[Word], segment: int) -> tuple[list[int], list[int]]:
    # A rare name falls into pieces that mean little, so the model is told which words both statements have.
    shared = {word.text.lower() for word in other}
    segments = [segment + ALSO_IN_THE_OTHER * (word.text.lower() in shared) for word in words for _ in word.ids]
    return [*(piece for word in words for piece in word.ids), SEP], [*segments, segment]


def encode_pair(pair: Pair) -> EncodedPair:
    older, newer = (first_words(words_of(text), PIECES_PER_STATEMENT) for text in (pair.older, pair.newer))
    older_ids, older_segments = _side(older, newer, OLDER)
    newer_ids, newer_segments = _side(newer, older, NEWER)
    ids = [CLS, *older_ids, *newer_ids]
    return EncodedPair(ids, [OLDER, *older_segments, *newer_segments], LABELS.index(pair.relation), pair)


class PairModel(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.encoder = Encoder(first_piece_only=True)
        self.pool = published(nn.Linear(WIDTH, WIDTH), "pooler.dense")
        self.relation = nn.Linear(WIDTH, len(LABELS))
        rows = [STARTS_FROM[label] for label in LABELS]
        self.relation.load_state_dict({p: published_weights()[f"classifier.{p}"][rows] / 2 for p in ("weight", "bias")})

    def forward(self, words: Tensor, segments: Tensor, padding: Tensor | None = None) -> Tensor:
        first = self.encoder(words, segments, padding)[:, 0]
        return cast(Tensor, self.relation(torch.nn.functional.gelu(self.pool(first))))
