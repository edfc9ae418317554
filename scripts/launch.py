"""The entry point of `./run` and of the installed `proofprobe`."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent))

from proofprobe.launcher.cli import main

if __name__ == "__main__":
    sys.exit(main())
