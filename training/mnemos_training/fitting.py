"""The training loop that both models share."""

import random
import time
from collections.abc import Callable, Iterator, Sequence
from typing import Protocol

import torch
from torch import Tensor, nn

from .encoder import embed
from .vocabulary import PAD

PIECES_PER_BATCH = 1000
WARM_UP = 0.06
# Each layer learns at this share of the rate of the one above, so that little of what was pretrained is lost.
LAYER_DECAY = 0.93
NEW_WEIGHTS_BOOST = 10


class Encoded(Protocol):
    @property
    def ids(self) -> list[int]: ...
    @property
    def segments(self) -> list[int]: ...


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
    return LAYER_DECAY**12 if name.startswith("encoder.norm") else NEW_WEIGHTS_BOOST


def fit[Example: Encoded](
    model: nn.Module,
    examples_of: Callable[[int], list[Example]],
    loss_of: Callable[[list[Example]], Tensor],
    epochs: int,
    rate: float,
) -> None:
    """AdamW in bfloat16, with a rate that rises briefly and then falls to nothing."""
    groups = [{"params": [weights], "factor": _rate_factor(name)} for name, weights in model.named_parameters()]
    optimizer = torch.optim.AdamW(groups, weight_decay=0.01, fused=True)
    for epoch in range(epochs):
        began = time.monotonic()
        examples = examples_of(epoch)
        random.shuffle(examples)
        batches = list(by_length(examples))
        random.shuffle(batches)
        total = 0.0
        for step, batch in enumerate(batches):
            done = (epoch + (step + 1) / len(batches)) / epochs
            for group in optimizer.param_groups:
                group["lr"] = rate * group["factor"] * min(done / WARM_UP, (1 - done) / (1 - WARM_UP))
            with torch.autocast("cpu", torch.bfloat16):
                loss = loss_of(batch)
            torch.autograd.backward(loss)
            nn.utils.clip_grad_norm_(model.parameters(), 1.0, foreach=True)
            optimizer.step()
            optimizer.zero_grad()
            total += loss.item()
        seconds = time.monotonic() - began
        print(
            f"epoch {epoch + 1}: {len(examples)} examples, loss {total / len(batches):.3f}, {seconds:.0f} s", flush=True
        )
