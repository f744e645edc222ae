"""Runs an exported graph as the product does, so that calibration and scores are those of the shipped weights."""

from pathlib import Path

import numpy as np
import onnxruntime
import torch
from torch import Tensor

from .encoder import embed
from .fitting import Encoded


class Graph:
    def __init__(self, path: Path) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        self._session = onnxruntime.InferenceSession(path, options)

    def __call__(self, encoded: Encoded) -> list[Tensor]:
        words = embed(torch.tensor([encoded.ids])).numpy()
        outputs = self._session.run(None, {"words": words, "segments": np.array([encoded.segments])})
        return [torch.from_numpy(output[0]) for output in outputs]
