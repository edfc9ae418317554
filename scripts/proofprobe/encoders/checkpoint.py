"""A model's files on this machine, and the revision that identifies them."""

import hashlib
import json
from dataclasses import asdict, dataclass
from pathlib import Path

from huggingface_hub import snapshot_download

DESCRIPTIONS = ["*.json", "*.txt", "*.model"]
WEIGHT_FORMATS = ["model*.safetensors", "pytorch_model*.bin"]  # in order of preference


@dataclass(frozen=True)
class Checkpoint:
    """`revision` is a commit of the Hugging Face Hub, or the checksum of a local folder."""

    model: str
    revision: str
    folder: str

    def save(self, path: str | Path) -> None:
        Path(path).write_text(json.dumps(asdict(self), indent=2) + "\n")

    @classmethod
    def load(cls, path: str | Path) -> "Checkpoint":
        checkpoint = cls(**json.loads(Path(path).read_text()))
        if not Path(checkpoint.folder).is_dir():
            raise FileNotFoundError(
                f"The files of {checkpoint.model} are no longer in {checkpoint.folder}. "
                f"Delete {path} to fetch them again. On a cluster, HF_HOME must name a folder "
                "that the compute nodes share."
            )
        return checkpoint


def from_folder(folder: str | Path) -> Checkpoint:
    """A model saved by `save_pretrained`. Its revision changes whenever one of its files does."""
    folder = Path(folder).resolve()
    if not (folder / "config.json").is_file():
        raise FileNotFoundError(f"{folder} is not a saved model: it has no config.json.")
    digest = hashlib.sha256()
    for path in sorted(filter(Path.is_file, folder.iterdir())):
        with path.open("rb") as file:
            digest.update(path.name.encode() + hashlib.file_digest(file, "sha256").digest())
    return Checkpoint(folder.name, digest.hexdigest(), str(folder))


def from_hub(model: str, revision: str | None = None) -> Checkpoint:
    """Download the model into the Hugging Face cache, in one weight format only."""
    for weights in WEIGHT_FORMATS:
        folder = Path(
            snapshot_download(
                model,
                revision=revision,
                allow_patterns=[*DESCRIPTIONS, weights],
                ignore_patterns="*/*",
            )
        )
        if any(folder.glob(weights)):
            return Checkpoint(model, folder.name, str(folder))
    raise FileNotFoundError(f"{model} has no weights named {' or '.join(WEIGHT_FORMATS)}.")
