"""The embedder that nominates candidates in the product, for mining pairs as a write would meet them."""

from collections.abc import Sequence
from functools import cache

import torch
from torch import Tensor
from transformers import AutoModel, AutoTokenizer, PreTrainedModel, PreTrainedTokenizerBase

from .base import EMBEDDER, folder_of
from .precision import fastest_precision

BATCH = 128


@cache
def _embedder() -> tuple[PreTrainedTokenizerBase, PreTrainedModel]:
    folder = folder_of(EMBEDDER)
    return AutoTokenizer.from_pretrained(folder), AutoModel.from_pretrained(folder).eval()


@torch.no_grad()
def vectors_of(texts: Sequence[str]) -> Tensor:
    """One unit vector for each text."""
    tokenizer, model = _embedder()
    order = sorted(range(len(texts)), key=lambda index: len(texts[index]))
    vectors = torch.empty(len(texts), model.config.hidden_size)
    for start in range(0, len(order), BATCH):
        indexes = order[start : start + BATCH]
        inputs = tokenizer([texts[index] for index in indexes], padding=True, truncation=True, return_tensors="pt")
        with fastest_precision():
            states = model(**inputs).last_hidden_state
        vectors[indexes] = (states.float() * inputs["attention_mask"][..., None]).sum(1)
    return torch.nn.functional.normalize(vectors)
