"""DeBERTa-v3 (He et al., arXiv:2006.03654), computing only the distances that an input holds."""

from functools import cache
from typing import cast

import torch
from torch import Tensor, nn
from torch.nn import functional

from .base import published_weights
from .vocabulary import kept_pieces

WIDTH, HEADS, HEAD_WIDTH, LAYERS = 384, 6, 64, 12
EPSILON = 1e-7
SCORE_SCALE: float = (3 * HEAD_WIDTH) ** -0.5
# Up to here the published model's distances are exact. Farther words share the last one.
FARTHEST = 127
ZERO_DISTANCE_ROW = 256
SEGMENTS = 5
# These keep their published weights, which spares a quarter of the time that training takes.
FROZEN_LAYERS = 4


def to_bytes(table: Tensor) -> tuple[Tensor, Tensor]:
    """A table as signed bytes, with one scale for each row."""
    scales = table.abs().amax(-1, keepdim=True) / 127
    return (table / scales).round().to(torch.int8), scales


@cache
def word_table() -> tuple[Tensor, Tensor]:
    """It is never trained, so both models share one file, and are trained on its rounded values."""
    rows = [row for row, _, _ in kept_pieces()]
    return to_bytes(published_weights()["deberta.embeddings.word_embeddings.weight"][rows])


def embed(ids: Tensor) -> Tensor:
    values, scales = word_table()
    return values[ids] * scales[ids]


def published[Module: nn.Module](module: Module, name: str) -> Module:
    weights = published_weights()
    module.load_state_dict({part: weights[f"{name}.{part}"] for part in ("weight", "bias")})
    return module


def _norm(name: str) -> nn.LayerNorm:
    return published(nn.LayerNorm(WIDTH, EPSILON), f"{name}.LayerNorm")


def _by_position(by_distance: Tensor) -> Tensor:
    """From [..., n, 2n - 1], where row i has column j at j - i + n - 1, to [..., n, n]. A reshape is the gather."""
    batch, _, n, _ = by_distance.shape
    flat = by_distance.flatten(2)[:, :, n - 1 : -1]
    return flat.reshape(batch, HEADS, n, 2 * n - 2)[..., :n]


def _heads(states: Tensor) -> Tensor:
    return states.reshape(states.shape[0], -1, HEADS, HEAD_WIDTH).transpose(1, 2)


class Layer(nn.Module):
    def __init__(self, name: str, first_piece_only: bool) -> None:
        super().__init__()
        self.first_piece_only = first_piece_only
        self.query, self.key, self.value = (
            published(nn.Linear(WIDTH, WIDTH), f"{name}.attention.self.{part}_proj")
            for part in ("query", "key", "value")
        )
        self.mix = published(nn.Linear(WIDTH, WIDTH), f"{name}.attention.output.dense")
        self.mix_norm = _norm(f"{name}.attention.output")
        self.widen = published(nn.Linear(WIDTH, 4 * WIDTH), f"{name}.intermediate.dense")
        self.narrow = published(nn.Linear(4 * WIDTH, WIDTH), f"{name}.output.dense")
        self.narrow_norm = _norm(f"{name}.output")

    def forward(self, states: Tensor, rising: Tensor, padding: Tensor | None) -> Tensor:
        distance_queries, distance_keys = self.query(rising), self.key(rising.flip(0))
        queries, keys, values = _heads(self.query(states)), _heads(self.key(states)), _heads(self.value(states))
        scores = (
            queries @ keys.transpose(2, 3)
            + _by_position(queries @ _heads(distance_keys[None]).transpose(2, 3))
            + _by_position(keys @ _heads(distance_queries[None]).transpose(2, 3)).transpose(2, 3)
        ) * SCORE_SCALE
        if padding is not None:
            scores = scores.masked_fill(padding[:, None, None, :], -1e4)
        return self.after_attention(states, (scores.softmax(-1) @ values).transpose(1, 2).flatten(2))

    def after_attention(self, states: Tensor, mixed: Tensor) -> Tensor:
        if self.first_piece_only:
            states, mixed = states[:, :1], mixed[:, :1]
        states = self.mix_norm(states + self.mix(mixed))
        return cast(Tensor, self.narrow_norm(states + self.narrow(functional.gelu(self.widen(states)))))


class Encoder(nn.Module):
    """Takes embedded words and, for each, a segment that tells what part of the input it belongs to."""

    distances: Tensor

    def __init__(self, first_piece_only: bool = False) -> None:
        super().__init__()
        self.segments = nn.Embedding(SEGMENTS, WIDTH)
        nn.init.zeros_(self.segments.weight)
        self.norm = _norm("deberta.embeddings")
        self.layers = nn.ModuleList(
            Layer(f"deberta.encoder.layer.{index}", first_piece_only and index == LAYERS - 1) for index in range(LAYERS)
        )
        self.norm.requires_grad_(False)
        self.layers[:FROZEN_LAYERS].requires_grad_(False)
        table = published_weights()["deberta.encoder.rel_embeddings.weight"]
        near = table[ZERO_DISTANCE_ROW - FARTHEST : ZERO_DISTANCE_ROW + FARTHEST + 1]
        self.register_buffer("distances", _norm("deberta.encoder")(near).detach())

    def forward(self, words: Tensor, segments: Tensor, padding: Tensor | None = None) -> Tensor:
        n = words.shape[1]
        rising = self.distances[torch.arange(1 - n, n).clamp(-FARTHEST, FARTHEST) + FARTHEST]
        states: Tensor = self.norm(words)
        for index, layer in enumerate(self.layers):
            if index == FROZEN_LAYERS:
                states = states + self.segments(segments)
            states = layer(states, rising, padding)
        return states
