"""The two Parquet files that an encoder leaves for a data set.

The vectors file has one row for each pair and layer. A row group holds a single layer, so one
layer can be read without the others. The pairs file has one row for each problem: the logits of
the model's head, or the reason why the pair has no vectors.
"""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

FORMAT_VERSION = 1
METADATA_KEY = b"proofprobe"

VECTORS = pa.schema({"id": pa.string(), "layer": pa.int16(), "vector": pa.list_(pa.float32())})
PAIRS = pa.schema(
    {
        "id": pa.string(),
        "status": pa.string(),
        "reason": pa.string(),
        "logits": pa.list_(pa.float32()),
    }
)


def open_writer(path: str | Path, schema: pa.Schema, metadata: dict[str, Any]) -> pq.ParquetWriter:
    described = json.dumps({**metadata, "format_version": FORMAT_VERSION})
    return pq.ParquetWriter(
        path,
        schema.with_metadata({METADATA_KEY: described}),
        use_dictionary=False,
        compression="none",
        write_statistics=["layer"],
    )


def write_vectors(writer: pq.ParquetWriter, ids: list[str], vectors: np.ndarray) -> None:
    count, layers, width = vectors.shape
    offsets = np.arange(count + 1, dtype=np.int32) * width
    for layer in range(layers):
        column = pa.ListArray.from_arrays(offsets, vectors[:, layer].ravel())
        writer.write_table(pa.table([ids, [layer] * count, column], schema=VECTORS))


def read_metadata(path: str | Path) -> dict[str, Any]:
    """The model, revision, pooling, number of layers and label names behind a file."""
    metadata = json.loads((pq.read_schema(path).metadata or {}).get(METADATA_KEY, "{}"))
    if metadata.get("format_version") != FORMAT_VERSION:
        raise ValueError(
            f"{path} has format version {metadata.get('format_version')}, but version "
            f"{FORMAT_VERSION} is needed. Delete it, and it will be made again."
        )
    return metadata


def read_layer(path: str | Path, layer: int) -> tuple[list[str], np.ndarray]:
    """The ids of the pairs that have vectors, and those vectors (pair x width)."""
    layers = read_metadata(path)["layers"]
    if not 0 <= layer < layers:
        raise ValueError(f"{path} has layers 0 to {layers - 1}, so there is no layer {layer}.")
    table = pq.read_table(path, filters=[("layer", "=", layer)])
    return table["id"].to_pylist(), _matrix(table)


def read_windows(path: str | Path, layers: Sequence[int]) -> Iterator[tuple[list[str], np.ndarray]]:
    """A window of pairs at a time: their ids, and these layers' vectors side by side."""
    with pq.ParquetFile(path) as file:
        for start in range(0, file.num_row_groups, read_metadata(path)["layers"]):
            tables = [file.read_row_group(start + layer) for layer in layers]
            yield tables[0]["id"].to_pylist(), np.hstack([_matrix(table) for table in tables])


def concatenate(shards: Sequence[str | Path], path: str | Path) -> None:
    """Join the shards of either file, holding one row group at a time."""
    with open_writer(path, pq.read_schema(shards[0]), read_metadata(shards[0])) as writer:
        for shard in shards:
            with pq.ParquetFile(shard) as source:
                for group in range(source.num_row_groups):
                    writer.write_table(source.read_row_group(group))


def _matrix(table: pa.Table) -> np.ndarray:
    values = table["vector"].combine_chunks().flatten().to_numpy()
    return values.reshape(len(table), len(values) // max(len(table), 1))
