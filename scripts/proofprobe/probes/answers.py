"""What one encoder's probes answered, and its file."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

FORMAT_VERSION = 1


@dataclass(frozen=True)
class Answers:
    """`types` is by method (repeat x pair), since the controls relabel the pairs.

    `accepted` is by method and probe (repeat x layer x pair).
    """

    ids: list[str]
    types: dict[str, np.ndarray]
    accepted: dict[tuple[str, str], np.ndarray]

    def save(self, path: str | Path) -> None:
        np.savez_compressed(
            path,
            format_version=FORMAT_VERSION,
            ids=self.ids,
            methods=list(self.types),
            types=list(self.types.values()),
            probes=list(self.accepted),
            accepted=list(self.accepted.values()),
        )

    @classmethod
    def load(cls, path: str | Path) -> "Answers":
        with np.load(path) as arrays:
            if arrays.get("format_version") != FORMAT_VERSION:
                raise ValueError(f"{path} is in another format. Delete it to make it again.")
            probes = map(tuple, arrays["probes"].tolist())
            return cls(
                arrays["ids"].tolist(),
                dict(zip(arrays["methods"].tolist(), arrays["types"], strict=True)),
                dict(zip(probes, arrays["accepted"], strict=True)),
            )
