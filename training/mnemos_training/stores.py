"""Whole memories, from `data/stores` and from the facts of `data/conversations`, and the pairs that arise in them."""

from collections.abc import Iterator
from dataclasses import dataclass

from .calls import with_its_call
from .corpus import (
    ENDINGS,
    Pair,
    Part,
    Span,
    Statement,
    Turn,
    Unit,
    parse_conversation,
    parse_store,
    units_of,
    window_start,
)
from .neighbours import vectors_of


@dataclass(frozen=True)
class Candidate:
    pair: Pair
    # 0 for the newer statement's nearest neighbour.
    rank: int
    similarity: float
    unit: Unit


def _with_context(session: list[Turn], turn: Turn, span: Span) -> str:
    words = turn.text[span.start : span.end]
    if span.context is None:
        return words
    context = session[span.context.turn].text[span.context.start : span.context.end]
    return f"{context} {words}" if context.endswith("?") else f"{context.rstrip('.,:;!')}: {words}"


def fact_text(session: list[Turn], index: int, span: Span) -> str:
    """A span as the reader stores it. `packages/core/src/reading/facts.ts` must word it the same."""
    words = _with_context(session, session[index], span)
    if span.kind != "action":
        return words
    asked = max((at for at in range(index) if session[at].role == "user"), default=0)
    calls = [turn.text for turn in session[asked:index] if turn.role == "tool"]
    spoken = [turn.text for turn in session[window_start(session, index) : index + 1] if turn.role != "tool"]
    return with_its_call(words, calls, " ".join(spoken))


def _memories(part: Part) -> Iterator[tuple[Unit, list[Statement]]]:
    for unit in units_of("stores", part):
        yield unit, parse_store(unit)
    for unit in units_of("conversations", part):
        facts = [
            Statement(span.number, fact_text(session, index, span), span.relations, span.kind == "forget")
            for session in parse_conversation(unit)
            for index, turn in enumerate(session)
            for span in turn.spans
            if span.number is not None
        ]
        yield unit, facts


def _candidates_in(unit: Unit, statements: list[Statement]) -> Iterator[Candidate]:
    vectors = vectors_of([statement.text for statement in statements])
    similarities = (vectors @ vectors.T).tolist()
    active: list[int] = []
    for index, newer in enumerate(statements):
        nearest = sorted(active, key=similarities[index].__getitem__, reverse=True)
        for rank, other in enumerate(nearest):
            older = statements[other]
            relation = newer.relations.get(older.number, "holds")
            yield Candidate(Pair(older.text, newer.text, relation), rank, similarities[index][other], unit)
            if relation in (*ENDINGS, "same", "partly"):
                active.remove(other)
        if not newer.is_request:
            active.append(index)


def store_candidates(part: Part) -> list[Candidate]:
    """Each statement against every earlier one that was still true, nearest first."""
    return [each for unit, statements in _memories(part) if statements for each in _candidates_in(unit, statements)]
