"""Send a job's messages to its log file."""

import logging
import sys
from pathlib import Path
from types import TracebackType


def log_to(path: str | Path) -> None:
    """Write `logging` records, warnings and an uncaught error to `path`.

    Standard error stays on the terminal for progress bars. An uncaught error is also named
    there in one line, without its traceback.
    """
    logging.basicConfig(
        filename=path,
        filemode="w",
        encoding="utf-8",
        level=logging.INFO,
        format="%(asctime)s %(levelname)s %(message)s",
        force=True,
    )
    logging.captureWarnings(True)
    sys.excepthook = _report


def _report(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
    logging.critical("The job failed.", exc_info=(kind, error, trace))
    print(f"{kind.__name__}: {error}", file=sys.stderr)
