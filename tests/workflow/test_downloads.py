import hashlib
import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

import pytest

from proofprobe.workflow.downloads import DownloadError, fetch, read_sources

CONTENT = b"kettle\n"
SHA256 = hashlib.sha256(CONTENT).hexdigest()


@pytest.fixture
def served(tmp_path, monkeypatch):
    """The URL of a folder that holds words.txt."""
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    (tmp_path / "site").mkdir()
    (tmp_path / "site/words.txt").write_bytes(CONTENT)
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path / "site")
    with HTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def test_a_file_comes_from_its_url(served, tmp_path):
    fetch(f"{served}/words.txt", SHA256, tmp_path / "words.txt")
    assert (tmp_path / "words.txt").read_bytes() == CONTENT


def test_the_mirror_replaces_the_url(served, tmp_path):
    fetch(f"{served}/gone.txt", SHA256, tmp_path / "words.txt", mirror=str(tmp_path / "site"))
    assert (tmp_path / "words.txt").read_bytes() == CONTENT


@pytest.mark.parametrize(
    ("name", "sha256", "cause"), [("gone.txt", SHA256, "404"), ("words.txt", "0" * 64, "corrupt")]
)
def test_a_failure_names_the_file_and_explains_the_mirror(served, tmp_path, name, sha256, cause):
    with pytest.raises(DownloadError, match=f"{cause}.*Get {name}.*PROOFPROBE_MIRROR"):
        fetch(f"{served}/{name}", sha256, tmp_path / name)
    assert not (tmp_path / name).exists()


def test_the_table_of_sources_describes_the_mirror(mirror, tmp_path):
    for source in read_sources().values():
        fetch(source.url, source.sha256, tmp_path / source.file, str(mirror))
        assert (tmp_path / source.file).stat().st_size == source.size
