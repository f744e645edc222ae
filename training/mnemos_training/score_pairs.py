"""Calibrates the pair model on whole memories, and scores it."""

from dataclasses import dataclass
from itertools import pairwise

import torch
from torch import Tensor

from .corpus import ENDINGS, Pair, Part, parse_pairs, units_of
from .pair_model import LABELS, encode_pair
from .runtime import Graph
from .stores import Candidate, store_candidates

# As many candidates as a write scores.
DEPTH = 8
CONFIDENCES = [0.1, 0.3, 0.5, 0.7, 0.8, 0.9, 0.95]
ENDING_COLUMNS = [LABELS.index(label) for label in ENDINGS]
IS_HOLDS = torch.tensor([float(label == "holds") for label in LABELS])

type Figures = dict[str, float | int | Figures]


@dataclass(frozen=True)
class Calibration:
    """The probabilities are softmax(scale * logits + offsets), with rarity * ln(1 + rank) added to that of "holds"."""

    scale: float
    offsets: list[float]
    rarity: float

    def __call__(self, logits: Tensor, ranks: Tensor) -> Tensor:
        return (self.scale * logits + torch.tensor(self.offsets) + self.rarity * _by_rank(ranks)).softmax(-1)


def _by_rank(ranks: Tensor) -> Tensor:
    return ranks[:, None].log1p() * IS_HOLDS


def _ranks_of(candidates: list[Candidate]) -> Tensor:
    return torch.tensor([float(each.rank) for each in candidates])


def percent(part: Tensor, whole: Tensor) -> float:
    return round(100 * int((part & whole).sum()) / max(1, int(whole.sum())), 1)


def _run(graph: Graph, pairs: list[Pair]) -> tuple[Tensor, Tensor]:
    encoded = [encode_pair(pair) for pair in pairs]
    return torch.stack([graph(each)[0] for each in encoded]), torch.tensor([each.label for each in encoded])


def calibrate(graph: Graph) -> Calibration:
    """The rarer relations have too few cases for offsets of their own. A farther neighbour is less often a rival."""
    candidates = [each for each in store_candidates("calibration") if each.rank < DEPTH]
    logits, labels = _run(graph, [each.pair for each in candidates])
    by_rank = _by_rank(_ranks_of(candidates))
    weights = torch.tensor([1.0, 0.0, 0.0], requires_grad=True)
    optimizer = torch.optim.Adam([weights], lr=0.02)
    for _ in range(500):
        optimizer.zero_grad()
        calibrated = weights[0] * logits + weights[1] * IS_HOLDS + weights[2] * by_rank
        torch.autograd.backward(torch.nn.functional.cross_entropy(calibrated, labels))
        optimizer.step()
    scale, offset, rarity = weights.tolist()
    return Calibration(round(scale, 3), [round(offset * each, 3) for each in IS_HOLDS.tolist()], round(rarity, 3))


def _figures(probabilities: Tensor, labels: Tensor) -> Figures:
    ended = probabilities[:, ENDING_COLUMNS].sum(1)
    is_stale = torch.isin(labels, torch.tensor(ENDING_COLUMNS))
    is_same, is_partly = labels == LABELS.index("same"), labels == LABELS.index("partly")
    same = probabilities[:, LABELS.index("same")]
    by_confidence: Figures = {}
    for low, high in pairwise([*CONFIDENCES, 1.01]):
        within = (ended >= low) & (ended < high)
        by_confidence[str(low)] = {
            "decisions": int(within.sum()),
            "right": percent(is_stale | is_partly, within),
            "caughtFromHere": percent(ended >= low, is_stale),
            "wrongFromHere": percent(ended >= low, ~is_stale & ~is_partly),
            "mergedFromHere": percent(same >= low, is_same),
            "wronglyMergedFromHere": percent(same >= low, ~is_same),
        }
    return {"pairs": len(labels), "stale": int(is_stale.sum()), "byConfidence": by_confidence}


def score_pair_model(graph: Graph, calibration: Calibration, part: Part) -> Figures:
    candidates = store_candidates(part)
    sets = {"written": [Candidate(pair, 0, 1, unit) for unit in units_of("pairs", part) for pair in parse_pairs(unit)]}
    for source in ("stores", "conversations"):
        sets[source] = [each for each in candidates if each.unit.path.parent.name == source and each.rank < DEPTH]
    figures: Figures = {}
    for name, scored in sets.items():
        logits, labels = _run(graph, [each.pair for each in scored])
        figures[name] = _figures(calibration(logits, _ranks_of(scored)), labels)
    ranks = torch.tensor([each.rank for each in candidates if each.pair.relation in ENDINGS])
    figures["rivalAmongNearest"] = {str(depth): percent(ranks < depth, ranks >= 0) for depth in (1, 4, 8, 16, 32)}
    return figures
