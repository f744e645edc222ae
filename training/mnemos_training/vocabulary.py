"""Text to word pieces. `packages/core/src/models/trained/vocabulary.ts` must do the same."""

import json
import re
import unicodedata
from dataclasses import dataclass
from functools import cache

from tokenizers.models import Unigram

from .base import ENCODER, folder_of

PAD, CLS, SEP, UNKNOWN, LINE_BREAK = range(5)
# The published table has 128,000 rows, commonest first. English needs a third of them.
COMMON_PIECES = 42_000
FIRST_PIECE = 260
LINE_BREAK_ROW = 14
MOST_PIECES_PER_WORD = 12
WORD = re.compile(r"[^\W_]+|\n|\S")


@dataclass(frozen=True)
class Word:
    start: int
    end: int
    text: str
    ids: tuple[int, ...]


@cache
def kept_pieces() -> list[tuple[int, str, float]]:
    """Each kept piece's row in the published table, its spelling and its score. Markers cannot be spelled."""
    published = json.loads((folder_of(ENCODER) / "tokenizer.json").read_text())["model"]["vocab"]
    markers = [(row, f" {row}", 0.0) for row in (PAD, CLS, SEP, UNKNOWN, LINE_BREAK_ROW)]
    pieces = [
        (row, piece, round(score, 3))
        for row, (piece, score) in enumerate(published)
        if row >= FIRST_PIECE and (row < COMMON_PIECES or _is_western_character(piece))
    ]
    return markers + pieces


def _is_western_character(piece: str) -> bool:
    return len(piece) == 1 and (ord(piece) < 0x250 or 0x2000 <= ord(piece) < 0x2300)


@cache
def _unigram() -> Unigram:
    return Unigram([(piece, score) for _, piece, score in kept_pieces()], UNKNOWN, False)


@cache
def _ids_of(spelling: str) -> tuple[int, ...]:
    return tuple(token.id for token in _unigram().tokenize(spelling))[:MOST_PIECES_PER_WORD]


def words_of(text: str) -> list[Word]:
    words: list[Word] = []
    for match in WORD.finditer(text):
        start, end = match.span()
        if match[0] != "\n":
            space = "▁" if start == 0 or text[start - 1].isspace() else ""
            spelling = unicodedata.normalize("NFKC", match[0]).replace("’", "'")
            words.append(Word(start, end, match[0], _ids_of(space + spelling)))
        elif words and words[-1].text != "\n":
            words.append(Word(start, end, "\n", (LINE_BREAK,)))
    return words


def first_words(words: list[Word], pieces: int) -> list[Word]:
    """As many whole words from the start as fit."""
    for count, word in enumerate(words):
        pieces -= len(word.ids)
        if pieces < 0:
            return words[:count]
    return words


def last_words(words: list[Word], pieces: int) -> list[Word]:
    return first_words(words[::-1], pieces)[::-1]
