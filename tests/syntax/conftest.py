import pytest

from proofprobe.syntax.parser import Parser
from proofprobe.syntax.text import batches


@pytest.fixture(scope="session")
def trf():
    return Parser("en_core_web_trf")


@pytest.fixture(scope="session")
def md():
    return Parser("en_core_web_md")


@pytest.fixture(scope="session")
def parse(trf):
    """Sentences to a mapping from each of them to its derivation or error."""
    return lambda sentences: dict(trf.parse_batches(batches(sentences)))
