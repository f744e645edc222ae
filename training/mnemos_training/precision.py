"""The number format that training computes in."""

import torch


def fastest_precision() -> torch.autocast:
    """bfloat16 is about three times as fast as float32 where the processor has it, and far slower where it has not."""
    return torch.autocast("cpu", torch.bfloat16, enabled=torch.cpu._is_avx512_bf16_supported())
