"""Files that let an interrupted command carry on."""

from collections.abc import Callable
from pathlib import Path


def save_once(target: Path, write: Callable[[str], None]) -> None:
    """Have a file written, unless an earlier call did. It gets its name only when it is whole."""
    if not target.exists():
        target.parent.mkdir(parents=True, exist_ok=True)
        partial = target.with_suffix(".partial")
        write(str(partial))
        partial.replace(target)
