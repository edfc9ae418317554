"""Run a transformer on premise-hypothesis pairs: one vector a layer, and its head's logits."""

import hashlib
import json
import math
from collections.abc import Callable, Iterator, Sequence
from itertools import batched, groupby
from typing import Any

import numpy as np
import torch
import transformers
from torch import Tensor, nn
from transformers import AutoConfig, AutoModel, AutoModelForSequenceClassification, AutoTokenizer

from proofprobe.encoders.acceleration import accelerate
from proofprobe.encoders.checkpoint import Checkpoint

# Its loading reports belong in the job's log, not on the terminal.
transformers.logging.disable_default_handler()
transformers.logging.enable_propagation()
transformers.logging.disable_progress_bar()

Tokens = dict[str, list[int]]

BATCH_TOKENS = {"cpu": 768, "cuda": 16384}
PAD_STEP = 4
MAX_TOKENS = 8192  # for models that state no limit, or a higher one

# (states: pair x token x width, mask: pair x token) -> pair x width. Padding is on the right.
POOLINGS: dict[str, Callable[[Tensor, Tensor], Tensor]] = {
    "first": lambda states, mask: states[:, 0],
    "last": lambda states, mask: states[range(len(states)), mask.sum(1) - 1],
    "mean": lambda states, mask: (states * mask[..., None]).sum(1) / mask.sum(1, keepdim=True),
}


class Encoder:
    """With `random_seed`, the checkpoint gives only the architecture and the tokenizer."""

    def __init__(
        self, checkpoint: Checkpoint, pooling: str | None = None, random_seed: int | None = None
    ) -> None:
        self.checkpoint = checkpoint
        self.random_seed = random_seed
        self.config = AutoConfig.from_pretrained(checkpoint.folder)
        self.tokenizer: Any = AutoTokenizer.from_pretrained(checkpoint.folder)
        self.pooling = pooling or self._suitable_pooling()
        has_head = any(
            name.endswith("ForSequenceClassification") for name in self.config.architectures or []
        )
        names: Any = self.config.id2label
        self.labels = [names[index] for index in range(len(names))] if has_head else []
        self.device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
        self.network = self._load().eval().requires_grad_(False).to(self.device)
        self.max_tokens = self._longest_input()
        accelerate(self.network)

    @property
    def fingerprint(self) -> str:
        """Everything but the text that a vector depends on."""
        parts = [self.checkpoint.model, self.checkpoint.revision, self.pooling, self.random_seed]
        return hashlib.sha256(json.dumps(parts).encode()).hexdigest()[:24]

    def tokenize(self, premise: str, hypothesis: str) -> Tokens:
        """Never truncates, and does not search the text for special tokens such as [SEP]."""
        if self.tokenizer.num_special_tokens_to_add(pair=True) == 0:
            hypothesis = " " + hypothesis  # nothing else would keep the two apart
        return dict(
            self.tokenizer(
                premise,
                hypothesis,
                truncation=False,
                split_special_tokens=True,
                return_attention_mask=True,
                verbose=False,
            )
        )

    def batches(self, pairs: Sequence[Tokens]) -> Iterator[list[int]]:
        """Indices of pairs of one padded length."""
        lengths = [self._padded_length(pair) for pair in pairs]
        order = sorted(range(len(pairs)), key=lengths.__getitem__)
        for length, indices in groupby(order, lengths.__getitem__):
            yield from map(list, batched(indices, max(1, BATCH_TOKENS[self.device.type] // length)))

    def _padded_length(self, pair: Tokens) -> int:
        """Rounding varies with the padding, which must therefore not depend on the other pairs."""
        length = len(pair["input_ids"])
        return max(length, min(PAD_STEP * math.ceil(length / PAD_STEP), self.max_tokens))

    @torch.inference_mode()
    def encode(self, pairs: Sequence[Tokens]) -> tuple[np.ndarray, np.ndarray]:
        """Vectors (pair x layer x width) and logits (pair x label) of one batch."""
        padding = {"input_ids": self.tokenizer.pad_token_id or 0}
        length = max(map(self._padded_length, pairs))
        inputs = {
            name: torch.tensor(
                [(pair[name] + [padding.get(name, 0)] * length)[:length] for pair in pairs],
                device=self.device,
            )
            for name in pairs[0]
        }
        output = self.network(**inputs, output_hidden_states=True)
        layers = output.get("hidden_states") or output["encoder_hidden_states"]
        pool = POOLINGS[self.pooling]
        vectors = torch.stack([pool(states, inputs["attention_mask"]) for states in layers], dim=1)
        logits = output["logits"] if self.labels else torch.empty(len(pairs), 0)
        return vectors.cpu().numpy(), logits.cpu().numpy()

    def _suitable_pooling(self) -> str:
        if self.config.is_encoder_decoder:
            return "mean"
        first_token = self.tokenize("a", "a")["input_ids"][0]
        return "first" if first_token == self.tokenizer.cls_token_id else "last"

    def _longest_input(self) -> int:
        limits = [
            self.tokenizer.model_max_length,
            getattr(self.config, "max_position_embeddings", 0),
        ]
        for name, table in self.network.named_modules():
            # RoBERTa and its kin number their positions from after the padding token.
            if name.endswith("position_embeddings") and getattr(table, "padding_idx", None):
                limits.append(table.num_embeddings - table.padding_idx - 1)
        return min([MAX_TOKENS, *(limit for limit in limits if limit > 0)])

    def _load(self) -> nn.Module:
        kind: Any = AutoModelForSequenceClassification if self.labels else AutoModel
        if self.random_seed is None:
            network = kind.from_pretrained(self.checkpoint.folder, dtype=torch.float32)
        else:
            torch.manual_seed(self.random_seed)
            network = kind.from_config(self.config, dtype=torch.float32)
        network.config.use_cache = False
        if self.config.is_encoder_decoder and not self.labels:
            network = network.get_encoder()
        return network
