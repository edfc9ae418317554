import math
import os
import re
import sys

sys.path.insert(0, os.path.join(workflow.basedir, "scripts"))

from proofprobe.workflow import settings
from proofprobe.workflow.downloads import read_sources
from proofprobe.workflow.layout import ROOT, code, resource

if not config.get("demo"):
    try:
        completed = settings.complete(config)
    except settings.ConfigError as error:
        sys.exit(str(error))
    config.clear()
    config.update(completed)

DATASETS = config["datasets"]
SOURCES = read_sources()
WORDNET = "<results>/downloads/wordnet"


wildcard_constraints:
    dataset="[^/]+",
    system="[^/]+",
    parser="[^/]+",
    encoder="[^/]+",
    shard=r"\d+",


def download(name):
    """Where a file of resources/sources.tsv is put."""
    return f"<results>/downloads/{name}"


def dataset_file(dataset):
    """The file that a data set is read from."""
    row = DATASETS[dataset]
    if "download" in row:
        return download(row["download"])
    return resource(row["resource"]) if "resource" in row else row["file"]


def shards(dataset):
    """The number of jobs that a data set is split into."""
    row = DATASETS[dataset]
    if "shards" in row:
        return row["shards"]
    if "download" in row:
        size = SOURCES[row["download"]].size
    else:
        path = dataset_file(dataset)
        size = os.path.getsize(path) if os.path.exists(path) else 0
    return max(1, math.ceil(size / 1000 / config["shard_kb"]))


def grow(amount):
    """A resource request that grows with each retry."""
    return lambda wildcards, attempt: amount * attempt
