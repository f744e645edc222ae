"""Writes the files of the models' package: 8-bit ONNX graphs, the shared word table and the vocabulary."""

import copy
import json
import tempfile
from pathlib import Path
from typing import cast

import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from torch import Tensor, nn

from .encoder import FARTHEST, LAYERS, WIDTH, Encoder, to_bytes, word_table
from .vocabulary import kept_pieces

# The oldest runtime that the core supports reads no later one.
OPSET = 17


class _FrozenEncoder(Encoder):
    """Each layer's projections of the distances never change, so they are stored as bytes instead of computed."""

    def __init__(self, trained: Encoder) -> None:
        super().__init__()
        self.load_state_dict(trained.state_dict())
        every = torch.arange(2 * FARTHEST + 1)
        with torch.no_grad():
            self.tables = [[to_bytes(t) for t in trained.project_distances(i, every, every)] for i in range(LAYERS)]

    def project_distances(self, index: int, rising: Tensor, falling: Tensor) -> tuple[Tensor, Tensor]:
        (queries, query_scales), (keys, key_scales) = self.tables[index]
        return queries[rising].float() * query_scales[rising], keys[falling].float() * key_scales[falling]


def export_graph(model: nn.Module, outputs: list[str], path: Path) -> None:
    frozen = copy.deepcopy(model).eval()
    frozen.encoder = _FrozenEncoder(cast(Encoder, model.encoder))
    example = (torch.zeros(1, 8, WIDTH), torch.zeros(1, 8, dtype=torch.int64))
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        exact = Path(folder) / "exact.onnx"
        torch.onnx.export(
            frozen,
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
