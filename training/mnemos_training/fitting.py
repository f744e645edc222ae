"""The training loop that both models share."""

import random
import time
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass
from typing import Protocol

import torch
from torch import Tensor, nn

from .corpus import Unit
from .encoder import embed
from .precision import fastest_precision
from .vocabulary import PAD

PIECES_PER_BATCH = 700
STEPS_PER_REPORT = 100
WARM_UP = 0.06
# Each layer learns at this share of the rate of the one above, so that little of what was pretrained is lost.
LAYER_DECAY = 0.93
NEW_WEIGHTS_BOOST = 10
# Segments start at nothing and join states far larger than a weight is.
SEGMENT_BOOST = 30
# Of the examples met before, an epoch takes this share with the highest loss, and this share of the others.
HARDEST_SHARE, EASIER_SHARE = 0.33, 0.27
# Of those that resumed weights have learned already, an epoch takes this share.
REPLAYED_SHARE = 0.17


@dataclass(frozen=True)
class Plan:
    epochs: int
    rate: float
    # Patterns for the names of the files that resumed weights have not met. With none, every file is new.
    new_files: tuple[str, ...] = ()

    def has_learned(self, unit: Unit) -> bool:
        return bool(self.new_files) and not any(unit.path.match(pattern) for pattern in self.new_files)


class Encoded(Protocol):
    @property
    def ids(self) -> list[int]: ...
    @property
    def segments(self) -> list[int]: ...


class Traced(Encoded, Protocol):
    @property
    def source(self) -> Hashable:
        """The same in every epoch, however the example is varied."""


def padded(rows: Sequence[Sequence[int]], value: int) -> Tensor:
    width = max(map(len, rows))
    return torch.tensor([[*row, *[value] * (width - len(row))] for row in rows])


def inputs_of(batch: Sequence[Encoded]) -> tuple[Tensor, Tensor, Tensor]:
    ids = padded([example.ids for example in batch], PAD)
    return embed(ids), padded([example.segments for example in batch], 0), ids == PAD


def by_length[Example: Encoded](examples: Sequence[Example]) -> Iterator[list[Example]]:
    """Batches of like length, so that little is padding."""
    batch: list[Example] = []
    for example in sorted(examples, key=lambda each: len(each.ids)):
        if batch and (len(batch) + 1) * len(example.ids) > PIECES_PER_BATCH:
            yield batch
            batch = []
        batch.append(example)
    yield batch


def _rate_factor(name: str) -> float:
    if name.startswith("encoder.layers."):
        return LAYER_DECAY ** (11 - int(name.split(".")[2]))
    return SEGMENT_BOOST if name.startswith("encoder.segments") else NEW_WEIGHTS_BOOST


def _worth_learning[Example: Traced](examples: list[Example], losses: dict[Hashable, float]) -> list[Example]:
    met = sorted((each for each in examples if each.source in losses), key=lambda each: -losses[each.source])
    hardest = round(HARDEST_SHARE * len(met))
    easier = [each for each in met[hardest:] if random.random() < EASIER_SHARE]
    return [*(each for each in examples if each.source not in losses), *met[:hardest], *easier]


def fit[Example: Traced](
    model: nn.Module,
    examples_of: Callable[[int], list[Example]],
    losses_of: Callable[[list[Example]], Tensor],
    plan: Plan,
    is_learned: Callable[[Example], bool],
) -> None:
    """AdamW, with a rate that rises briefly and then falls to nothing."""
    learned = {name: weights for name, weights in model.named_parameters() if weights.requires_grad}
    groups = [{"params": [weights], "factor": _rate_factor(name)} for name, weights in learned.items()]
    optimizer = torch.optim.AdamW(groups, weight_decay=0.01, fused=True)
    last_losses: dict[Hashable, float] = {}
    for epoch in range(plan.epochs):
        began = time.monotonic()
        examples = [
            each
            for each in _worth_learning(examples_of(epoch), last_losses)
            if each.source in last_losses or not is_learned(each) or random.random() < REPLAYED_SHARE
        ]
        random.shuffle(examples)
        batches = list(by_length(examples))
        random.shuffle(batches)
        total = 0.0
        for step, batch in enumerate(batches, 1):
            done = (epoch + step / len(batches)) / plan.epochs
            for group in optimizer.param_groups:
                group["lr"] = plan.rate * group["factor"] * min(done / WARM_UP, (1 - done) / (1 - WARM_UP))
            with fastest_precision():
                losses = losses_of(batch)
            torch.autograd.backward(losses.mean())
            nn.utils.clip_grad_norm_(learned.values(), 1.0, foreach=True)
            optimizer.step()
            optimizer.zero_grad()
            last_losses.update(zip((each.source for each in batch), losses.tolist(), strict=True))
            total += losses.mean().item()
            if step % STEPS_PER_REPORT == 0 or step == len(batches):
                progress = f"{type(model).__name__}, epoch {epoch + 1}, step {step} of {len(batches)}"
                print(f"{progress}: loss {total / step:.3f}, {time.monotonic() - began:.0f} s", flush=True)
