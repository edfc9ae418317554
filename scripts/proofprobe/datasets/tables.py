"""Result tables: tab-separated, a header, one line a row, no quoting."""

import csv
from os import PathLike
from pathlib import Path

import pandas as pd

# These stay text even where every value looks like a number ("001") or a truth value.
TEXT_COLUMNS = (
    *("id", "dataset", "system", "subject", "object"),
    *("premise", "hypothesis", "axioms", "reason"),
)
BREAKS = "[\x00-\x1f\x85\u2028\u2029]"
# A spreadsheet runs a cell that starts with = + - @, and reads on past tabs after an opening quote.
ACTIVE = r"""[' ]*[=+\-@"]"""
INERT = r"[+-]?[0-9]*\.?[0-9]*"


def write_tsv(frame: pd.DataFrame, path: str | PathLike[str]) -> None:
    """Write a table whose text is harmless: see `_defuse`. Missing values become empty cells.

    The file appears under its name only when it is whole.
    """
    words = frame.select_dtypes(exclude=["number", "bool"]).columns
    safe = frame.assign(**{name: _defuse(frame[name]) for name in words})
    target = Path(path)
    is_stream = target.is_symlink() or (target.exists() and not target.is_file())  # /dev/stdout
    partial = target if is_stream else target.with_name(f".{target.name}.partial")
    safe.to_csv(
        partial,
        sep="\t",
        index=False,
        quoting=csv.QUOTE_NONE,
        lineterminator="\n",
        float_format="%.10g",
    )
    if not is_stream:
        partial.replace(target)


def read_tsv(path: str | PathLike[str], as_text: bool = False) -> pd.DataFrame:
    """Read what `write_tsv` wrote. An empty cell is NaN among numbers and "" among words;
    a wholly empty column counts as numbers, unless it is one of TEXT_COLUMNS.

    With `as_text`, numbers are words too, and keep their spelling.
    """
    frame = pd.read_csv(
        path,
        sep="\t",
        quoting=csv.QUOTE_NONE,
        dtype=str if as_text else dict.fromkeys(TEXT_COLUMNS, str),
        keep_default_na=False,
        na_values=[""],
        low_memory=False,
    )
    words = frame.select_dtypes(exclude=["number", "bool"]).columns
    return frame.assign(**{name: _restore(frame[name]) for name in words})


def _defuse(column: pd.Series) -> pd.Series:
    """Tabs and line ends become spaces, and an apostrophe goes before a would-be formula."""
    text = column.astype("str").fillna("").str.replace(BREAKS, " ", regex=True)
    return text.mask(text.str.match(ACTIVE) & ~text.str.fullmatch(INERT), "'" + text)


def _restore(column: pd.Series) -> pd.Series:
    text = column.astype("str").fillna("")
    return text.mask(text.str.match(f"'{ACTIVE}"), text.str.slice(1))
