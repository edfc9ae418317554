"""The file format of knowledge bases and models: NumPy arrays, a vocabulary and a version."""

import zipfile
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np

FORMAT_VERSION = 1


def write_archive(
    path: str | Path, kind: str, words: Sequence[str], arrays: Mapping[str, Any]
) -> None:
    """Write an .npz file; it appears under its name only once it is complete."""
    partial = Path(f"{path}.partial")
    vocabulary = np.frombuffer("\n".join(words).encode(), dtype=np.uint8)
    with partial.open("wb") as file:
        np.savez(file, version=FORMAT_VERSION, kind=kind, words=vocabulary, **arrays)
    partial.replace(path)


def read_archive(path: str | Path, kind: str) -> tuple[tuple[str, ...], dict[str, np.ndarray]]:
    """Return the vocabulary and the arrays of a file that must hold a `kind`."""
    try:
        with np.load(path, allow_pickle=False) as file:
            arrays = dict(file)
        found, version = str(arrays.pop("kind")), int(arrays.pop("version"))
        words = tuple(arrays.pop("words").tobytes().decode().splitlines())
    except (KeyError, ValueError, TypeError, EOFError, zipfile.BadZipFile) as error:
        raise ValueError(f"{path} is damaged, or was not written by proofprobe") from error
    if version != FORMAT_VERSION:
        raise ValueError(
            f"{path} has format version {version}, and this proofprobe reads version "
            f"{FORMAT_VERSION}: delete the file to have it rebuilt"
        )
    if found != kind:
        raise ValueError(f"{path} holds a {found}, where a {kind} is needed")
    return words, arrays
