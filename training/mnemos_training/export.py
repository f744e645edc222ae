"""Writes the files of the models' package: 8-bit ONNX graphs, the shared word table and the vocabulary."""

import copy
import json
import tempfile
from pathlib import Path
from typing import cast

import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from torch import Tensor, nn

from .encoder import (
    FARTHEST,
    FROZEN_LAYERS,
    HEAD_WIDTH,
    HEADS,
    SCORE_SCALE,
    WIDTH,
    Encoder,
    Layer,
    to_bytes,
    word_table,
)
from .vocabulary import kept_pieces

# The oldest runtime that the core supports reads no later one.
OPSET = 17


class _ServedLayer(nn.Module):
    """A layer for one input at a time, in as few operations as it can be: on short texts they cost more than sums."""

    def __init__(self, layer: Layer, distances: Tensor) -> None:
        super().__init__()
        self.layer = layer
        parts = [(layer.query, SCORE_SCALE), (layer.key, 1.0), (layer.value, 1.0)]
        self.project = nn.Linear(WIDTH, 3 * WIDTH)
        self.project.load_state_dict(
            {name: torch.cat([getattr(part, name) * scale for part, scale in parts]) for name in ("weight", "bias")}
        )
        # The projections of the distances never change, so they are stored: what queries meet, then what keys meet.
        projected = torch.cat([layer.key(distances).flip(0), layer.query(distances) * SCORE_SCALE], 1)
        self.table, self.scales = to_bytes(projected.detach().reshape(-1, 2 * HEADS, HEAD_WIDTH))

    def forward(self, states: Tensor, distances: Tensor, places: Tensor) -> Tensor:
        heads = self.project(states).reshape(-1, 3 * HEADS, HEAD_WIDTH).transpose(0, 1)
        queries, keys, values = heads.split(HEADS)
        table = (self.table[distances].float() * self.scales[distances]).permute(1, 2, 0)
        to_position, from_position = (heads[: 2 * HEADS] @ table).gather(2, places).split(HEADS)
        scores = queries @ keys.transpose(1, 2) + to_position + from_position.transpose(1, 2)
        mixed = (scores.softmax(-1) @ values).transpose(0, 1).reshape(1, -1, WIDTH)
        return self.layer.after_attention(states, mixed)


class _ServedEncoder(nn.Module):
    def __init__(self, trained: Encoder) -> None:
        super().__init__()
        self.segments, self.norm = trained.segments, trained.norm
        self.layers = nn.ModuleList(_ServedLayer(cast(Layer, layer), trained.distances) for layer in trained.layers)

    def forward(self, words: Tensor, segments: Tensor, padding: None) -> Tensor:
        n = words.shape[1]
        distances = torch.arange(1 - n, n).clamp(-FARTHEST, FARTHEST) + FARTHEST
        positions = torch.arange(n)
        places = (positions[None] - positions[:, None] + (n - 1)).expand(2 * HEADS, -1, -1)
        states: Tensor = self.norm(words)
        for index, layer in enumerate(self.layers):
            if index == FROZEN_LAYERS:
                states = states + self.segments(segments)
            states = layer(states, distances, places)
        return states


def export_graph(model: nn.Module, outputs: list[str], path: Path) -> None:
    served = copy.deepcopy(model).eval()
    served.encoder = _ServedEncoder(cast(Encoder, served.encoder))
    example = (torch.randn(1, 8, WIDTH) / 10, torch.zeros(1, 8, dtype=torch.int64))
    torch.testing.assert_close(served(*example), model(*example), atol=0.2, rtol=0.05)
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        exact = Path(folder) / "exact.onnx"
        torch.onnx.export(
            served,
            example,
            exact,
            input_names=["words", "segments"],
            output_names=outputs,
            dynamic_axes={"words": {1: "pieces"}, "segments": {1: "pieces"}},
            opset_version=OPSET,
            dynamo=False,
        )
        # Seven of the eight bits, or x86 processors without VNNI overflow.
        quantize_dynamic(
            exact,
            path,
            op_types_to_quantize=["MatMul"],
            per_channel=True,
            reduce_range=True,
            weight_type=QuantType.QInt8,
        )


def export_words(folder: Path) -> None:
    """`words.bin` holds each row's scale as a little-endian float32, and then the rows."""
    values, scales = word_table()
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "words.bin").write_bytes(scales.numpy().astype("<f4").tobytes() + values.numpy().tobytes())
    pieces = [[piece, score] for _, piece, score in kept_pieces()]
    (folder / "vocabulary.json").write_text(json.dumps(pieces, ensure_ascii=False, separators=(",", ":")), "utf-8")
