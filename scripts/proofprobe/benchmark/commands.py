"""Time the commands as users call them, each in a process of its own."""

import json
import logging
import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import pandas as pd
from tqdm import tqdm

from proofprobe.benchmark import inputs
from proofprobe.datasets.tables import read_tsv
from proofprobe.workflow.layout import ROOT

Row = dict[str, Any]
MAXRSS_PER_MB = 1_000_000 if sys.platform == "darwin" else 1000


def measure_all(settings: dict[str, Any], config: dict[str, Any]) -> pd.DataFrame:
    """One row a command. Each of them is given `config`, and works in a scratch folder."""
    with tempfile.TemporaryDirectory() as scratch:
        rows = _rows(Path(scratch), settings, config)
        return pd.DataFrame(tqdm(rows, desc="Commands timed", unit="command")).round(2)


def measure(command: Sequence[str], folder: Path) -> Row:
    """Wall time, the CPU time of all its processes, and the peak memory of the largest."""
    with tempfile.TemporaryFile("w+") as messages:
        start = time.perf_counter()
        process = subprocess.Popen(command, cwd=folder, stdout=messages, stderr=messages)
        _, status, usage = os.wait4(process.pid, 0)
        wall = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode:
            messages.seek(0)
            logging.error("%s", messages.read())
            raise subprocess.CalledProcessError(process.returncode, command)
    return {
        "wall_seconds": wall,
        "cpu_seconds": usage.ru_utime + usage.ru_stime,
        "peak_mb": usage.ru_maxrss // MAXRSS_PER_MB,
    }


def _rows(folder: Path, settings: dict[str, Any], config: dict[str, Any]) -> Iterator[Row]:
    def timed(command: str, name: str, *arguments: str, **changes: Any) -> Row:
        (folder / "config.json").write_text(json.dumps(config | changes))
        launch = [sys.executable, str(ROOT / "scripts/launch.py"), command, *arguments]
        costs = measure([*launch, "--configfile", "config.json"], folder)
        return {"command": command, "input": name} | costs

    def predict(name: str, kind: inputs.Kind, count: int, **changes: Any) -> Row:
        inputs.write(kind, count, folder / "in.jsonl")
        row = timed("predict", name, "in.jsonl", "-o", "out.tsv", **changes)
        statuses = read_tsv(folder / "out.tsv")["status"].value_counts()
        return row | {
            "problems": count,
            "statuses": ", ".join(f"{n} {status}" for status, n in statuses.items()),
        }

    yield timed("all", "dry run", "--dry-run")
    if settings["demo"]:
        yield timed("demo", "from scratch")
        yield timed("demo", "nothing to do")
    premises, hypothesis = inputs.ordinary(random.Random(0))
    yield timed("prove", "ordinary", *premises, hypothesis) | {"problems": 1}
    for name, kind in ({"ordinary": inputs.ordinary} | inputs.HARD).items():
        yield predict(name, kind, settings["small_size"])
    for size in settings["sizes"]:
        name = f"ordinary, parsed by {settings['parser']}"
        yield predict(name, inputs.ordinary, size, readings={"strict": [settings["parser"]]})
