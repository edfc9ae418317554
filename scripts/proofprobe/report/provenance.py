"""What a run was made from: versions, revisions, checksums and seeds."""

import hashlib
import json
import os
import platform
import shutil
import subprocess
import tomllib
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

import yaml

from proofprobe.report.exhibits import Table
from proofprobe.workflow.layout import ROOT


def describe(
    snakemake: str, data: Iterable[str], models: Iterable[str], config: Mapping[str, Any]
) -> dict[str, Table]:
    """Titled tables about the workflow, its `data` files, its `models` and its config."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    software = [
        ["proofprobe", f"{project['version']} {_commit(ROOT)}".strip()],
        ["Snakemake", snakemake],
        ["Machine that wrote this page", f"{platform.platform()}, {os.cpu_count()} processors"],
    ]
    seeds = [[key, str(seed)] for key, seed in _flatten(config) if key.endswith(("seed", "seeds"))]
    return {
        "Software": _table(["what", "version"], software),
        "Environments": _table(["environment", "pinned packages"], _pins(ROOT / "envs")),
        "Pretrained models": _table(["encoder", "model", "revision"], map(_model, models)),
        "Data": _table(["file", "bytes", "SHA-256"], map(_checksum, map(Path, data))),
        "Seeds": _table(["config key", "seed"], seeds),
    }


def _table(header: list[str], rows: Iterable[list[str]]) -> Table:
    return Table(header, [name == "bytes" for name in header], list(rows))


def _commit(root: Path) -> str:
    """Empty for an installed copy, which is no checkout."""
    if not ((root / ".git").exists() and shutil.which("git")):
        return ""
    command = ["git", "-C", str(root), "describe", "--always", "--dirty"]
    found = subprocess.run(command, capture_output=True, text=True, check=False).stdout.strip()
    return found and f"(commit {found})"


def _pins(folder: Path) -> Iterator[list[str]]:
    for path in sorted(folder.glob("*.yaml")):
        listed = yaml.safe_load(path.read_bytes())["dependencies"]
        groups = (entry["pip"] if isinstance(entry, dict) else [entry] for entry in listed)
        yield [path.stem, ", ".join(pin for group in groups for pin in group)]


def _model(path: str) -> list[str]:
    record = json.loads(Path(path).read_bytes())
    return [Path(path).stem, str(record["model"]), str(record["revision"] or "")]


def _checksum(path: Path) -> list[str]:
    with path.open("rb") as file:
        digest = hashlib.file_digest(file, "sha256").hexdigest()
    return [path.name, f"{path.stat().st_size:,}", digest]


def _flatten(settings: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in settings.items():
        if isinstance(value, Mapping):
            yield from _flatten(value, f"{prefix}{key}.")
        else:
            yield f"{prefix}{key}", value
