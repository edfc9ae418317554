"""The residual stacked BiLSTM sentence encoder of Nie and Bansal (2017), with its classifier."""

import torch
from torch import Tensor, nn

from proofprobe.datasets.problem import LABELS


class BiLSTM(nn.Module):
    """Two LSTMs on rows padded at the end, so that padding never reaches a word's state.

    A packed sequence would do the same, but keeps torch from using its fast CPU kernel.
    """

    def __init__(self, inputs: int, hidden: int) -> None:
        super().__init__()
        self.rightward = nn.LSTM(inputs, hidden, batch_first=True)
        self.leftward = nn.LSTM(inputs, hidden, batch_first=True)

    def forward(self, words: Tensor, lengths: Tensor) -> Tensor:
        rows = torch.arange(len(words), device=words.device)[:, None]
        steps = torch.arange(words.shape[1], device=words.device)
        reverse = (lengths[:, None] - 1 - steps) % len(steps)
        leftward = self.leftward(words[rows, reverse])[0][rows, reverse]
        return torch.cat([self.rightward(words)[0], leftward], dim=-1)


class ResEncoder(nn.Module):
    """Each layer reads the word vectors and the sum of all the layers below it."""

    def __init__(self, width: int, hidden: int, layers: int, dropout: float) -> None:
        super().__init__()
        self.layers = nn.ModuleList(
            BiLSTM(width + (2 * hidden if depth else 0), hidden) for depth in range(layers)
        )
        self.classifier = nn.Sequential(
            nn.Linear(8 * hidden, 4 * hidden),
            nn.ReLU(),
            nn.Dropout(dropout),
            nn.Linear(4 * hidden, len(LABELS)),
        )

    def encode(self, words: Tensor, lengths: Tensor) -> Tensor:
        below = states = self.layers[0](words, lengths)
        for layer in self.layers[1:]:
            states = layer(torch.cat([words, below], dim=-1), lengths)
            below = below + states
        padding = torch.arange(words.shape[1], device=words.device) >= lengths[:, None]
        return states.masked_fill(padding[..., None], -torch.inf).amax(dim=1)

    def forward(self, words: Tensor, lengths: Tensor) -> Tensor:
        """Logits over LABELS, from rows that alternate premise and hypothesis."""
        premise, hypothesis = self.encode(words, lengths).unflatten(0, (-1, 2)).unbind(1)
        features = [premise, hypothesis, (premise - hypothesis).abs(), premise * hypothesis]
        return self.classifier(torch.cat(features, dim=-1))
