"""Turns that are put together from written ones, for the ways of typing that the conversations have too few of."""

import random
import re
from collections.abc import Iterator
from dataclasses import replace

from .corpus import Span, Turn, parse_pairs, units_of

# The kind of a statement that is a fact, though nobody has said whether it is lasting or standing.
FACT = "fact"
WORDS_IN_A_STATEMENT = range(3, 30)
# A pair's statement that a user would not type: it has a context or a call, or is about or to the user.
NOT_TYPED = re.compile(r"[?:(]|\b(?:users?|you|your)\b", re.IGNORECASE)
SHORTEST_REQUEST = 3
STATE_A_FACT = ("changed", "preference", "same", "context")
MARKS = re.compile(r"[.,;:!?](?=\s|$)")


def is_own(turn: Turn) -> bool:
    return turn.role == "user" and all(span.kind != "foreign" for span in turn.spans)


def stands_alone(turn: Turn) -> bool:
    """Its labels would be the same after any other words."""
    return is_own(turn) and all(
        span.kind in ("lasting", "standing", "passing") and not span.context for span in turn.spans
    )


def _sentence(kind: str, words: str) -> Turn:
    return Turn("user", f"{words[0].upper()}{words[1:]}.", [Span(kind, 0, len(words), 0, {}, None)])


def restated_spans(turns: list[Turn]) -> list[Turn]:
    """In whole conversations, tidy statements in a row are mostly pasted. They must also come as the user's own."""
    spans = [(span.kind, turn.text[span.start : span.end]) for turn in turns for span in turn.spans]
    return [_sentence(kind, words) for kind, words in spans if len(words.split()) in WORDS_IN_A_STATEMENT]


def pair_statements() -> list[Turn]:
    """The pairs tell of many more matters, and ways to word a change, than the conversations do."""
    pairs = [pair for unit in units_of("pairs", "train") for pair in parse_pairs(unit)]
    compound = {pair.older for pair in pairs if pair.relation == "partly"}
    texts = [*(pair.older for pair in pairs), *(pair.newer for pair in pairs if pair.relation in STATE_A_FACT)]
    return [
        _sentence(FACT, text.rstrip(".!"))
        for text in dict.fromkeys(texts)
        if text not in compound and len(text.split()) in WORDS_IN_A_STATEMENT and not NOT_TYPED.search(text)
    ]


def _moved(turn: Turn, by: int) -> Iterator[Span]:
    return (replace(span, start=span.start + by, end=span.end + by) for span in turn.spans)


def run_together(turns: list[Turn]) -> Turn:
    whole = Turn("user", "")
    for turn in turns:
        whole.spans.extend(_moved(turn, len(whole.text)))
        whole.text += f"{turn.text}{'.' if turn.text[-1].isalnum() else ''} "
    whole.text = whole.text.rstrip(" ." if random.random() < 0.4 else " ")
    return whole


def hands_over(turn: Turn) -> bool:
    """It is a request and then, after a colon or a line break, someone else's words."""
    if [span.kind for span in turn.spans] != ["foreign"]:
        return False
    request = turn.text[: turn.spans[0].start].rstrip(' "')
    return request.endswith((":", "\n")) and len(request.split()) >= SHORTEST_REQUEST


def with_paste(turn: Turn, paste: str) -> Turn:
    """The same statements must come as a paste too, so that only the request tells whose they are."""
    span = turn.spans[0]
    text = f"{turn.text[: span.start]}{paste}{turn.text[span.end :]}"
    return Turn("user", text, [replace(span, end=span.start + len(paste))])


def dictated(turn: Turn) -> Turn:
    """With no marks and no capitals, and with every word where it was."""
    text = MARKS.sub(" ", turn.text)
    return replace(turn, text=text.lower() if len(text.lower()) == len(text) else text)
