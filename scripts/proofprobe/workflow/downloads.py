"""Fetch a public data file, from its URL or from a mirror folder, and verify it."""

import csv
import hashlib
import http.client
import urllib.request
from dataclasses import dataclass
from pathlib import Path

from proofprobe.workflow.layout import resource

TIMEOUT_SECONDS = 60


class DownloadError(RuntimeError):
    """A file could not be had, or is not the expected one."""


@dataclass(frozen=True)
class Source:
    file: str
    url: str
    sha256: str
    size: int


def read_sources() -> dict[str, Source]:
    """The rows of resources/sources.tsv, by file name."""
    with open(resource("sources.tsv"), encoding="utf-8", newline="") as table:
        return {
            row["file"]: Source(row["file"], row["url"], row["sha256"], int(row["bytes"]))
            for row in csv.DictReader(table, delimiter="\t")
        }


def fetch(url: str, sha256: str, target: Path, mirror: str | None = None) -> None:
    """Write `target` only if its content has the checksum. A mirror replaces the URL."""
    origin = (Path(mirror) / target.name).resolve().as_uri() if mirror else url
    advice = (
        f"Get {target.name} from {url} or from a colleague, put it in a folder, and set "
        "PROOFPROBE_MIRROR to that folder. Jobs that do not need the file still run."
    )
    try:
        with urllib.request.urlopen(origin, timeout=TIMEOUT_SECONDS) as response:
            content = response.read()
    except (OSError, http.client.HTTPException) as error:
        raise DownloadError(f"Could not read {origin}: {error}. {advice}") from error
    found = hashlib.sha256(content).hexdigest()
    if found != sha256:
        raise DownloadError(f"{origin} is corrupt: its SHA-256 is {found}, not {sha256}. {advice}")
    target.write_bytes(content)
