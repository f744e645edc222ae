"""Trains the pair model on the written pairs, and on the pairs that arise in whole memories."""

import random
import re
from dataclasses import replace

import torch
from torch import Tensor

from .corpus import ENDINGS, Pair, Part, parse_pairs, units_of
from .fitting import Plan, by_length, fit, inputs_of
from .neighbours import vectors_of
from .pair_model import LABELS, EncodedPair, PairModel, encode_pair
from .precision import fastest_precision
from .stores import store_candidates

EPOCHS = 2
RATE = 1.2e-4
SMOOTHING = 0.02
MINED_DEPTH = 16
# Of the pairs that hold in whole memories, the first epoch draws this many.
MINED_AT_FIRST = 6000
# Each later one draws fewer, and adds the hardest of a larger draw.
MINED_LATER, SCREENED, HARD = 2500, 8000, 1200
UNRELATED_PER_EPOCH = 1200
UNRELATED_BELOW = 0.3
RETYPED_SHARE = 0.15
HEADED_SHARE = 0.04
FIGURE = re.compile(r"\b\d(?:[\d,.:]*\d)?\b")
# A figure among the first words tends to name the thing, as in "room 4".
SUBJECT_WORDS = 3


def written_pairs(part: Part) -> list[Pair]:
    return [pair for unit in units_of("pairs", part) for pair in parse_pairs(unit)]


def _retyped(text: str) -> str:
    """Case and a final stop must not matter."""
    if random.random() < RETYPED_SHARE:
        text = text.lower() if random.random() < 0.5 else text[0].upper() + text[1:]
    if random.random() < RETYPED_SHARE:
        text = text.removesuffix(".") if text.endswith(".") or not text[-1].isalnum() else f"{text}."
    return text


def _varied(pair: Pair, headings: list[str]) -> Pair:
    older, newer = _retyped(pair.older), _retyped(pair.newer)
    if random.random() < HEADED_SHARE:
        # An imported note keeps the heading that it stood under.
        heading = random.choice(headings)
        older, newer = f"{heading}: {older}", f"{heading}: {newer}"
    is_swapped = pair.relation == "same" and random.random() < 0.5
    return replace(pair, older=newer, newer=older) if is_swapped else replace(pair, older=older, newer=newer)


def _refigured(written: list[Pair]) -> list[Pair]:
    """Each change of a figure once more, in the older statement's words, so that one figure is seen to be enough."""
    pairs: list[Pair] = []
    for pair in written:
        old, new = FIGURE.findall(pair.older), FIGURE.findall(pair.newer)
        is_one_change = pair.relation in ("changed", "preference") and len(old) == len(new) == 1 and old != new
        if is_one_change and len(FIGURE.split(pair.older)[0].split()) >= SUBJECT_WORDS:
            pairs.append(replace(pair, newer=FIGURE.sub(new[0], pair.older)))
    return pairs


def _unrelated(written: list[Pair]) -> list[Pair]:
    """A change beside a statement on another matter, so that the wording of a change is never enough."""
    changes = random.sample([pair for pair in written if pair.relation in ENDINGS], UNRELATED_PER_EPOCH)
    others = random.sample(written, UNRELATED_PER_EPOCH)
    apart = (vectors_of([pair.older for pair in changes]) * vectors_of([pair.older for pair in others])).sum(1)
    pairs = zip(others, changes, apart.tolist(), strict=True)
    return [Pair(other.older, change.newer, "holds") for other, change, cosine in pairs if cosine < UNRELATED_BELOW]


@torch.no_grad()
def _hardest(model: PairModel, pairs: list[Pair]) -> list[Pair]:
    scored: list[tuple[float, EncodedPair]] = []
    for batch in by_length([encode_pair(pair) for pair in pairs]):
        with fastest_precision():
            holds = model(*inputs_of(batch)).float().softmax(-1)[:, LABELS.index("holds")]
        scored.extend(zip(holds.tolist(), batch, strict=True))
    return [pair.source for _, pair in sorted(scored, key=lambda each: each[0])[:HARD]]


def train_pair_model(model: PairModel, plan: Plan) -> None:
    written = written_pairs("train")
    headings = [unit.name.split("-")[-1].capitalize() for unit in units_of("pairs", "train")]
    candidates = store_candidates("train")
    related = [each.pair for each in candidates if each.pair.relation != "holds"]
    holding = [each for each in candidates if each.pair.relation == "holds" and each.rank < MINED_DEPTH]
    learned = {pair for unit in units_of("pairs", "train") if plan.has_learned(unit) for pair in parse_pairs(unit)}
    learned.update(each.pair for each in candidates if each.pair.relation != "holds" and plan.has_learned(each.unit))
    # Among what resumed weights know already, the added pairs come twice.
    added = [pair for pair in written if pair not in learned] if plan.new_files else []

    def nearer_ones(count: int) -> list[Pair]:
        drawn = sorted(holding, key=lambda each: random.expovariate(1) * (1 + each.rank))
        return [each.pair for each in drawn[:count]]

    def examples_of(epoch: int) -> list[EncodedPair]:
        mined = nearer_ones(MINED_LATER if epoch or plan.new_files else MINED_AT_FIRST)
        hard = _hardest(model, nearer_ones(SCREENED)) if epoch else []
        pairs = [*written, *added, *_refigured(written), *related, *mined, *hard, *_unrelated(written)]
        return [replace(encode_pair(_varied(pair, headings)), source=pair) for pair in pairs]

    def losses_of(batch: list[EncodedPair]) -> Tensor:
        logits, labels = model(*inputs_of(batch)).float(), torch.tensor([pair.label for pair in batch])
        return torch.nn.functional.cross_entropy(logits, labels, label_smoothing=SMOOTHING, reduction="none")

    fit(model, examples_of, losses_of, plan, lambda each: each.source in learned)
