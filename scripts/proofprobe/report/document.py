"""Write report.html: one file that needs no network."""

import base64
import hashlib
import struct
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import yaml
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from proofprobe.report.browser import BLOCK
from proofprobe.report.exhibits import Exhibit, Table
from proofprobe.report.packing import pack

PAGE = Path(__file__).with_name("page")
SCORECARD = "tables/claims.tsv"
# Sections come in this order; any other category follows them.
CATEGORIES = ["Inference", "Knowledge base", "Parsing", "Probing", "Performance"]
PAPERS = {
    "axiom-injection": "Yoshikawa, Mineshima, Noji and Bekki (2019): axiom injection and"
    " knowledge base completion",
    "laknli": "Ryb and van Schijndel (2021): layer probes, here on a model-written"
    " reconstruction of LAKNLI",
}
FIRST_ROWS = 100  # of a table; the rest stay packed until they are asked for


def write_report(
    path: str | Path,
    exhibits: list[Exhibit],
    datasets: Iterable[dict[str, Any]],
    provenance: Mapping[str, Table],
    config: Mapping[str, Any],
) -> None:
    """`exhibits` must include the scorecard; `datasets` comes from `browser.datasets`."""
    scorecard = next(exhibit for exhibit in exhibits if exhibit.name == SCORECARD)
    claims = Table.read(scorecard.path)
    sections: dict[str, list[Exhibit]] = {name: [] for name in CATEGORIES}
    for exhibit in exhibits:
        if exhibit is not scorecard:
            sections.setdefault(exhibit.category, []).append(exhibit)
    script = (PAGE / "page.js").read_text(encoding="utf-8")
    environment = Environment(
        loader=FileSystemLoader(PAGE),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {"pack": pack, "table": Table.read, "image": _image}
    page = environment.get_template("page.html").stream(
        scorecard=scorecard,
        claims=[dict(zip(claims.header, row, strict=True)) for row in claims.rows],
        papers=PAPERS,
        sections={name: members for name, members in sections.items() if members},
        datasets=datasets,
        provenance=provenance,
        has_laknli="laknli" in config.get("datasets", {}),
        is_demo=config.get("demo", False),
        config=yaml.safe_dump(dict(config), sort_keys=False, allow_unicode=True),
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        first_rows=FIRST_ROWS,
        block=BLOCK,
    )
    page.dump(str(path), encoding="utf-8")


def _image(path: Path) -> dict[str, Any]:
    """A PNG as a data address, with its size on screen so that the page does not jump."""
    data = path.read_bytes()
    width, height = struct.unpack(">II", data[16:24])
    source = f"data:image/png;base64,{base64.b64encode(data).decode()}"
    return {"src": source, "width": width // 2, "height": height // 2}
