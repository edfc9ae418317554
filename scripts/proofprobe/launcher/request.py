"""What `prove` or `predict` was asked, and where the files of its answer are."""

import math
from dataclasses import dataclass
from pathlib import Path

from proofprobe.workflow.settings import Config

MAX_WORKERS = 8  # each holds WordNet and a Coq


@dataclass(frozen=True)
class Request:
    """`changes` are the user's own settings, and `config` is all that they lead to."""

    file: Path
    labels: dict[str, str] | None
    system: str
    reading: str
    parsers: Config
    changes: Config
    config: Config
    cores: int

    def workers(self, problems: int, few: int) -> int:
        """How many processes to prove in side by side, if `few` problems are not worth sharing."""
        return min(self.cores, MAX_WORKERS, math.ceil(problems / few))


@dataclass(frozen=True)
class Results:
    """The files of the data set `name`, as the workflow lays them out in a work folder."""

    folder: Path
    name: str

    @property
    def problems(self) -> Path:
        return self.folder / f"results/problems/{self.name}.parquet"

    def predictions(self, system: str) -> Path:
        return self.folder / f"results/predictions/{self.name}/{system}.tsv"

    def details(self, system: str) -> Path:
        return self.folder / f"results/details/{self.name}/{system}.parquet"
