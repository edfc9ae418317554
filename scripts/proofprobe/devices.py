"""Where, and in what arithmetic, a network is trained."""

import os

import torch


def training_device(threads: int) -> torch.device:
    """A GPU if there is one, set to repeat its results; otherwise `threads` cores."""
    torch.set_num_threads(threads)
    if not torch.cuda.is_available():
        return torch.device("cpu")
    os.environ.setdefault("CUBLAS_WORKSPACE_CONFIG", ":4096:8")
    torch.use_deterministic_algorithms(True, warn_only=True)
    return torch.device("cuda")


def product_dtype(device: torch.device, arithmetic: str) -> torch.dtype:
    """The type of matrix products. "auto" is bfloat16 where the hardware has it, else float32."""
    if arithmetic != "auto":
        return {"float32": torch.float32, "bfloat16": torch.bfloat16}[arithmetic]
    if device.type == "cuda":
        native = torch.cuda.is_bf16_supported(including_emulation=False)
    else:
        native = torch.backends.mkldnn.is_available() and torch.cpu._is_avx512_bf16_supported()
    return torch.bfloat16 if native else torch.float32


def one_cycle(optimiser: torch.optim.Optimizer, steps: int) -> torch.optim.lr_scheduler.LambdaLR:
    """A learning rate that rises over the first tenth of the steps, then falls to zero."""
    return torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / (0.1 * steps), (steps - step) / (0.9 * steps), 1)
    )
