import os
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=50)
settings.load_profile("seeded")


def folder_from(variable: str, purpose: str) -> Path:
    if not os.environ.get(variable):
        pytest.skip(f"{variable} is not set: {purpose}")
    return Path(os.environ[variable]).resolve()


@pytest.fixture(scope="session")
def mirror() -> Path:
    """The folder of public data files."""
    return folder_from("PROOFPROBE_MIRROR", "this test reads public data that is not in the repo")


@pytest.fixture(scope="session")
def wordnet() -> Path:
    """The folder of WordNet 3.0 dict files."""
    return folder_from("PROOFPROBE_WORDNET", "`./run test` sets it to a folder of WordNet files")
