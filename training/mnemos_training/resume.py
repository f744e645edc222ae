"""Reads an exported graph back into its model, so that training can go on from shipped weights."""

from pathlib import Path

import onnx
import torch
from torch import Tensor, nn

from .encoder import SCORE_SCALE


def _tensors_of(path: Path) -> dict[str, Tensor]:
    """By the names of the served model. The export renames a matrix, so it is found through the node that uses it."""
    graph = onnx.load(path).graph
    stored = {each.name: torch.tensor(onnx.numpy_helper.to_array(each)) for each in graph.initializer}
    tensors = {name.replace(".layer.", "."): tensor for name, tensor in stored.items()}
    for node in graph.node:
        if node.op_type == "MatMulInteger":
            module = ".".join(node.name.split("/")[1:-1])
            matrix = node.input[1].removesuffix("_quantized")
            tensors[f"{module}.weight"] = (stored[f"{matrix}_quantized"] * stored[f"{matrix}_scale"]).T
    for name in [name for name in tensors if ".project." in name]:
        query, key, value = tensors[name].chunk(3)
        for part, tensor in {"query": query / SCORE_SCALE, "key": key, "value": value}.items():
            tensors[name.replace("project", part)] = tensor
    return tensors


def resume_from(model: nn.Module, path: Path) -> None:
    tensors = _tensors_of(path)
    with torch.no_grad():
        for name, weights in model.named_parameters():
            if weights.requires_grad:
                weights.copy_(tensors[name])
