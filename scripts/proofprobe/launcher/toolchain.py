"""Install conda and Snakemake into the user's cache, starting from only Python and pip."""

import hashlib
import importlib.util
import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from proofprobe.workflow.layout import CACHE
from proofprobe.workflow.locks import exclusive, heartbeat

INSTALLER = "py-rattler==0.28.0"
CONDA_PACKAGES = ("python=3.12", "conda=26.7", "pip", "packaging<26")
PYPI_PACKAGES = (
    "snakemake[reports]==9.27.2",
    "snakemake-executor-plugin-slurm==2.8.0",
    "snakemake-executor-plugin-cluster-generic==1.0.9",
    "packaging<26",
)
_DIGEST = hashlib.sha256(repr((CONDA_PACKAGES, PYPI_PACKAGES)).encode()).hexdigest()
PREFIX = CACHE / f"snakemake-{_DIGEST[:8]}"
CONDA_SETTINGS = {
    "channels": ["conda-forge"],
    "channel_priority": "strict",
    "pkgs_dirs": [str(CACHE / "packages")],
    "register_envs": False,
    "notify_outdated_conda": False,
}
PYTHON = PREFIX / "bin" / "python"
PIP_INSTALL = ("-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--no-user")


class Failure(Exception):
    """A command cannot go on. The message is for the user; without one, they have seen why."""


def variables(*prefixes: Path) -> dict[str, str]:
    """The process environment in which the programs of these conda prefixes, and ours, run."""
    foreign = ("PYTHONPATH", "PYTHONHOME", "CONDA_PREFIX", "CONDA_SHLVL", "BASH_FUNC_conda%%")
    kept = {name: value for name, value in os.environ.items() if name not in foreign}
    if mirror := kept.get("PROOFPROBE_MIRROR"):
        kept["PROOFPROBE_MIRROR"] = str(Path(mirror).expanduser().resolve())
    folders = [str(prefix / "bin") for prefix in (*prefixes, PREFIX)]
    return kept | {
        "PATH": os.pathsep.join([*folders, *os.get_exec_path()]),
        "PROOFPROBE_CACHE": str(CACHE),
        "PYTHONNOUSERSITE": "1",
        "PYTHONUTF8": "1",
    }


def install() -> None:
    """Build PREFIX unless it is complete. What an interrupted call left is replaced."""
    done = PREFIX / ".complete"
    if done.exists():
        return
    if any(character.isspace() for character in str(CACHE)):
        raise Failure(
            f"conda cannot work in '{CACHE}'. Set PROOFPROBE_CACHE to a path without spaces."
        )
    with exclusive(CACHE / "snakemake.lock", "installing Snakemake"), heartbeat("installing"):
        if done.exists():
            return
        shutil.rmtree(PREFIX, ignore_errors=True)
        try:
            _build()
        except Exception as error:  # py-rattler's errors share no narrower class
            raise Failure(
                f"Set-up failed: {error}\nIt needs pip, and access to PyPI and conda-forge. "
                "The same command tries again."
            ) from error
        done.touch()


def _build() -> None:
    _say(f"1 of 3: installing conda into {PREFIX}")
    with tempfile.TemporaryDirectory() as folder:
        if importlib.util.find_spec("rattler") is None:
            subprocess.run(
                [sys.executable, *PIP_INSTALL, "--target", folder, INSTALLER],
                stdout=sys.stderr,
                check=True,
            )
            sys.path.append(folder)
        _install_conda()
    (PREFIX / ".condarc").write_text(json.dumps(CONDA_SETTINGS))
    _say("2 of 3: installing Snakemake")
    subprocess.run(
        [PYTHON, *PIP_INSTALL, "--root-user-action=ignore", *PYPI_PACKAGES],
        env=variables(),
        stdout=sys.stderr,
        check=True,
    )
    # Every job starts conda, whose modules py-rattler leaves uncompiled.
    _say("3 of 3: compiling")
    subprocess.run([PYTHON, "-m", "compileall", "-qq", "-j0", PREFIX / "lib"], env=variables())


def _install_conda() -> None:
    import asyncio

    import rattler

    async def create() -> None:
        machine = rattler.VirtualPackage.detect()
        packages = await rattler.solve(["conda-forge"], CONDA_PACKAGES, virtual_packages=machine)
        await rattler.install(packages, PREFIX, show_progress=sys.stderr.isatty())

    asyncio.run(create())


def _say(step: str) -> None:
    print(f"Set-up {step}", file=sys.stderr)
