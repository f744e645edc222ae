"""Trains the reader on the exchanges of `data/conversations`."""

import random
from collections.abc import Iterator
from dataclasses import dataclass, replace

import torch
from torch import Tensor
from torch.nn import functional

from .corpus import Part, Quotation, Span, Turn, parse_conversation, units_of
from .fitting import Plan, fit, inputs_of, padded
from .made_turns import (
    FACT,
    dictated,
    hands_over,
    is_own,
    pair_statements,
    restated_spans,
    run_together,
    stands_alone,
    with_paste,
)
from .reader_model import LABELS, EncodedExchange, ReaderModel, encode_exchange

EPOCHS = 3
RATE = 1.8e-4
IGNORED = -100
NO_CONTEXT = 0
# The last is met by either "lasting" or "standing".
TARGETS = [*LABELS, FACT]
FACT_COLUMNS = [LABELS.index("lasting"), LABELS.index("standing")]
# A caller may give a turn with only the assistant's last words before it, or alone.
SHORT_WINDOW_SHARE = 0.25
ALONE_SHARE = 0.25
# Or with only the user's earlier turns, which may be on quite another matter.
UNANSWERED_SHARE = 0.25
OTHER_TALK_SHARE = 0.35
DICTATED_SHARE = 0.08
PASTED_SHARE = 0.15
MADE_PER_EPOCH = 3500
POINTER_WEIGHT = 0.4


@dataclass
class Example:
    ids: list[int]
    segments: list[int]
    labels: list[int]
    opens: list[int]
    context_starts: list[int]
    context_ends: list[int]
    source: tuple[int, int]


def _places_within(encoded: EncodedExchange, turn: int, span: Span | Quotation) -> list[int]:
    return [place for word, place in encoded.places.get(turn, []) if word.end > span.start and word.start < span.end]


def _labelled(session: list[Turn], encoded: EncodedExchange, turns: list[int]) -> Example:
    labels, opens, starts, ends = ([IGNORED] * len(encoded.ids) for _ in range(4))
    for turn in turns:
        for _, place in encoded.places[turn]:
            labels[place] = LABELS.index("nothing")
        for span in session[turn].spans:
            places = _places_within(encoded, turn, span)
            context = _places_within(encoded, span.context.turn, span.context) if span.context else [NO_CONTEXT]
            for place in places:
                labels[place] = TARGETS.index(span.kind)
                opens[place] = int(place == places[0])
                if context and span.number is not None:
                    starts[place], ends[place] = context[0], context[-1]
    return Example(encoded.ids, encoded.segments, labels, opens, starts, ends, (id(session), turns[0]))


def replies_after_calls(session: list[Turn], user: int) -> Iterator[int]:
    for index in range(user + 1, len(session)):
        if session[index].role == "user":
            return
        if session[index].role == "assistant" and session[index - 1].role == "tool":
            yield index


def _first_turn_given(session: list[Turn], user: int) -> int:
    spans = session[user].spans
    needed = min((span.context.turn for span in spans if span.context), default=user)
    # Whether words are pretended may rest on any earlier turn.
    if any(span.kind == "foreign" for span in spans) and user > 0:
        return 0
    draw = random.random()
    return min(needed, user if draw < ALONE_SHARE else user - 1 if draw < ALONE_SHARE + SHORT_WINDOW_SHARE else 0)


def sessions_of(part: Part) -> list[list[Turn]]:
    return [session for unit in units_of("conversations", part) for session in parse_conversation(unit)]


def _user_example(session: list[Turn], user: int, other_talk: list[Turn]) -> Example:
    turn = session[user]
    contexts = [span.context.turn for span in turn.spans if span.context]
    if user == 0 and not contexts and random.random() < OTHER_TALK_SHARE:
        given = [*random.sample(other_talk, random.randint(1, 2)), turn]
        example = _labelled(given, encode_exchange(given, len(given) - 1), [len(given) - 1])
        return replace(example, source=(id(session), user))
    given = session
    if is_own(turn) and random.random() < UNANSWERED_SHARE:
        # A tool's turn is not read.
        is_dropped = [each.role == "assistant" and index not in contexts for index, each in enumerate(session)]
        given = [
            replace(each, role="tool") if dropped else each for each, dropped in zip(session, is_dropped, strict=True)
        ]
    return _labelled(session, encode_exchange(given, user, since=_first_turn_given(session, user)), [user])


def examples_in(sessions: list[list[Turn]]) -> Iterator[Example]:
    other_talk = [turn for session in sessions for turn in session[:1] if is_own(turn) and turn.spans]
    for session in sessions:
        for user in (index for index, turn in enumerate(session) if turn.role == "user"):
            yield _user_example(session, user, other_talk)
            for reply in replies_after_calls(session, user):
                yield _labelled(session, encode_exchange(session, user, reply), [reply])


def _made(sources: list[list[Turn]], replies: list[Turn], requests: list[Turn]) -> Iterator[Example]:
    """Turns of one to three parts, each from one of the sources, at times after a reply on another matter."""
    for _ in range(MADE_PER_EPOCH):
        turn = run_together([random.choice(random.choice(sources)) for _ in range(random.randint(1, 3))])
        if random.random() < PASTED_SHARE:
            turn = with_paste(random.choice(requests), turn.text)
        elif random.random() < DICTATED_SHARE:
            turn = dictated(turn)
        given = [random.choice(replies), turn] if random.random() < OTHER_TALK_SHARE else [turn]
        last = len(given) - 1
        yield replace(_labelled(given, encode_exchange(given, last), [last]), source=(hash(turn.text), 0))


def _losses(model: ReaderModel, batch: list[Example]) -> Tensor:
    words, segments, padding = inputs_of(batch)
    labels, opens, starts, ends = (output.float() for output in model(words, segments, padding))

    def losses(logits: Tensor, rows: list[list[int]]) -> Tensor:
        targets, logs = padded(rows, IGNORED), logits.log_softmax(-1)
        if logits is labels:
            logs = torch.cat([logs, logs[..., FACT_COLUMNS].logsumexp(-1, keepdim=True)], -1)
        total = functional.nll_loss(logs.flatten(0, 1), targets.flatten(), reduction="none").view_as(targets)
        # Halfway between counting words and counting turns: "peanuts" must weigh more than one word of a long paste.
        weights = (targets != IGNORED).sum(1).clamp(min=1) ** -0.5
        return total.sum(1) * weights / 3

    hidden = padding[:, None, :]
    pointing = losses(starts.masked_fill(hidden, -1e4), [each.context_starts for each in batch]) + losses(
        ends.masked_fill(hidden, -1e4), [each.context_ends for each in batch]
    )
    return (
        losses(labels, [each.labels for each in batch])
        + losses(torch.stack([torch.zeros_like(opens), opens], -1), [each.opens for each in batch])
        + POINTER_WEIGHT * pointing
    )


def train_reader(model: ReaderModel, plan: Plan) -> None:
    by_unit = [(unit, parse_conversation(unit)) for unit in units_of("conversations", "train")]
    sessions = [session for _, own in by_unit for session in own]
    learned = {id(session) for unit, own in by_unit if plan.has_learned(unit) for session in own}
    openings = [session[0] for session in sessions if session and stands_alone(session[0])]
    labelled = [turn for session in sessions for turn in session if turn.spans and stands_alone(turn)]
    questions = [
        turn for session in sessions for turn in session if is_own(turn) and not turn.spans and "?" in turn.text
    ]
    requests = [turn for session in sessions for turn in session if hands_over(turn)]
    statements = pair_statements()
    sources = [statements, statements, statements, restated_spans(labelled), labelled, openings, questions]
    replies = [turn for session in sessions for turn in session if turn.role == "assistant" and "?" not in turn.text]

    def examples_of(_epoch: int) -> list[Example]:
        return [*examples_in(sessions), *_made(sources, replies, requests)]

    fit(model, examples_of, lambda batch: _losses(model, batch), plan, lambda each: each.source[0] in learned)
