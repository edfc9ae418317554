"""`./run test`: the linters, the type checker and the tests."""

import subprocess
import sys
from collections.abc import Sequence

from proofprobe.launcher import engine
from proofprobe.launcher.toolchain import Failure
from proofprobe.workflow.layout import ROOT

LINTERS = {
    "ruff check": ["ruff", "check"],
    "ruff format": ["ruff", "format", "--check"],
    "mypy": ["mypy"],
    "snakefmt": ["snakefmt", "--check", "Snakefile", "rules"],
    "snakemake --lint": engine.command(["--lint"]),
}


def run(pytest_options: Sequence[str]) -> None:
    """Run every check, also after one fails. With options, only pytest runs, and gets them."""
    if not (ROOT / "tests").is_dir():
        raise Failure("The tests are not installed. Run `./run test` in a clone of the repository.")
    variables = engine.activated(engine.environment("test"))
    variables["PROOFPROBE_WORDNET"] = variables.get("PROOFPROBE_WORDNET") or str(engine.wordnet())
    checks = ({} if pytest_options else LINTERS) | {"pytest": ["pytest", *pytest_options]}
    failed = []
    for name, command in checks.items():
        print(f"== {name}", file=sys.stderr)
        if subprocess.run(command, cwd=ROOT, env=variables).returncode:
            failed.append(name)
    if failed:
        raise Failure(f"Failed: {', '.join(failed)}")
