"""Data inside the page: compressed, and inert until the page's script asks for it."""

import base64
import gzip
import json


def pack(data: object) -> str:
    """JSON, gzipped, in Base64, whose alphabet cannot close a tag. page.js unpacks it."""
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    return base64.b64encode(gzip.compress(text.encode(), compresslevel=6, mtime=0)).decode()
