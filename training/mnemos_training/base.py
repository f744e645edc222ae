"""The published models that training starts from, each at a fixed commit."""

from functools import cache
from pathlib import Path

import torch
from huggingface_hub import snapshot_download
from safetensors.torch import load_file

ENCODER = ("cross-encoder/nli-deberta-v3-xsmall", "a150876415327c80daeff35ca6f68f5ed8cf5c24")
EMBEDDER = ("sentence-transformers/all-MiniLM-L6-v2", "1110a243fdf4706b3f48f1d95db1a4f5529b4d41")


def folder_of(model: tuple[str, str]) -> Path:
    name, revision = model
    return Path(snapshot_download(name, revision=revision, allow_patterns=["*.json", "model.safetensors"]))


@cache
def published_weights() -> dict[str, torch.Tensor]:
    return load_file(folder_of(ENCODER) / "model.safetensors")
