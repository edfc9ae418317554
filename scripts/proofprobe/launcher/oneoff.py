"""Run the workflow on a user's file, as a data set that lasts for one command."""

import hashlib
import json
import math
import shutil
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from proofprobe.launcher import engine
from proofprobe.launcher.toolchain import Failure
from proofprobe.workflow.layout import CACHE
from proofprobe.workflow.locks import exclusive
from proofprobe.workflow.settings import Config, merge

DEFAULT_SYSTEM = "precise"
TOOLS = ("wordnet", "coq")
PROBLEMS_PER_SHARD = 2000


@dataclass(frozen=True)
class Results:
    """The files of one system's run on one data set; `details` is a folder."""

    problems: Path
    predictions: Path
    details: Path


@contextmanager
def run(file: Path, options: Namespace, changes: Config) -> Iterator[Results]:
    """Results that are removed on leaving. After an interruption they stay, to be carried on.

    The default system needs nothing that was built before, so it works in the cache. Others, and
    runs with the user's own settings, use the current folder and what is trained in its results/.
    """
    name = _name(file, options, changes)
    in_cache = options.system == DEFAULT_SYSTEM and set(changes) <= set(TOOLS)
    folder = CACHE / "questions" / name if in_cache else Path.cwd()
    lock = CACHE / f"locks/{name[-2:]}" if in_cache else folder / ".snakemake/question.lock"

    def remove() -> None:
        for path in [folder] if in_cache else sorted(folder.glob(f"results/**/{name}*")):
            if path.is_dir():
                shutil.rmtree(path)
            else:
                path.unlink(missing_ok=True)

    with exclusive(lock, "answering with the same files"):
        try:
            yield _build(name, file, folder, options, changes)
        except Failure:
            remove()
            raise
        remove()


def _name(file: Path, options: Namespace, changes: Config) -> str:
    """A data set name that only the same question on the same content shares."""
    try:
        stamp = [file.resolve(), file.stat().st_mtime_ns, file.stat().st_size]
    except OSError as error:
        raise Failure(f"Cannot read {file}: {error.strerror}.") from error
    question = repr([stamp, options.system, options.reading, options.labels, changes])
    return f"question-{hashlib.sha256(question.encode()).hexdigest()[:16]}"


def _build(name: str, file: Path, folder: Path, options: Namespace, changes: Config) -> Results:
    results = Results(
        folder / f"results/problems/{name}.parquet",
        folder / f"results/predictions/{name}/{options.system}.tsv",
        folder / f"results/details/{name}",
    )
    count = engine.call(
        "analysis", "table.prepare", source=file, problems=results.problems, labels=options.labels
    )
    row = {
        "file": str(file.resolve()),
        "reading": options.reading,
        "systems": [options.system],
        "labels": options.labels or {},
        "shards": math.ceil(count / PROBLEMS_PER_SHARD),
    }
    added: Config = {"datasets": {name: row}}
    if options.derivations:
        row["parsers"] = ["supplied"]
        added["parsers"] = {"supplied": {"file": str(options.derivations.resolve())}}
    settings = folder / f"results/{name}.json"
    settings.write_text(json.dumps(merge(changes, added)))
    engine.build(
        [str(results.predictions.relative_to(folder))],
        folder,
        [f"--configfile={settings}", f"--cores={options.cores}", "--quiet", "rules", "host"],
    )
    return results
