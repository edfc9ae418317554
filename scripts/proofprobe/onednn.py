"""Run a network's linear layers through oneDNN, for inference on a CPU.

MKL, torch's default, leaves AVX-512 unused on AMD cores. oneDNN gives the same float32 product
more than twice as fast there.
"""

import torch
from torch import Tensor, nn


class OneDnnLinear(nn.Module):
    def __init__(self, weight: Tensor, bias: Tensor | None) -> None:
        super().__init__()
        self.weight = torch.ops.mkldnn._reorder_linear_weight(weight.detach().contiguous())
        self.bias = bias

    def forward(self, states: Tensor) -> Tensor:
        return torch.ops.mkldnn._linear_pointwise(states, self.weight, self.bias, "none", [], "")


def use_onednn(module: nn.Module) -> None:
    """Replace the linear layers in place. Those on a GPU or a non-x86 CPU are left alone."""
    if not (torch.backends.mkldnn.is_available() and torch.cpu._is_avx2_supported()):
        return
    for name, child in module.named_children():
        if type(child) is nn.Linear and child.weight.is_cpu:
            setattr(module, name, OneDnnLinear(child.weight, child.bias))
        else:
            use_onednn(child)
