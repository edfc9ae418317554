ENCODERS = config["encoders"]
PROBING = config["probing"]
COMPARED_PROVER = PROBING["prover"]
PROBE_BASELINES = ["overlap", "hypothesis-only"]


def vectors(encoder, dataset):
    return f"<results>/embeddings/{encoder}/{dataset}.parquet"


def encoded_pairs(encoder, dataset):
    return f"<results>/embeddings/{encoder}/pairs/{dataset}.parquet"


def encoder_setting(key):
    return lambda wildcards: ENCODERS[wildcards.encoder].get(key)


def encoder_files(wildcards):
    """A local model's files, so that a change to one of them reruns what depends on it."""
    if folder := ENCODERS[wildcards.encoder].get("folder"):
        return sorted(filter(Path.is_file, Path(folder).glob("*")))
    return []


def embedding_shards(kind):
    return lambda wildcards: expand(
        "<results>/embeddings/{encoder}/shards/{dataset}/{shard}.{kind}.parquet",
        **wildcards,
        shard=range(shards(wildcards.dataset)),
        kind=kind,
    )


def laknli_parts(encoder=None):
    """The data sets of the study; for an encoder, the extra one only if its row asks for that."""
    extra = DATASETS.get("laknli-extra")
    if extra and (encoder in (None, *PROBE_BASELINES) or encoder in extra["encoders"]):
        return ["laknli", "laknli-extra"]
    return ["laknli"]


def problem_files(datasets):
    return expand("<results>/problems/{dataset}.parquet", dataset=datasets)


def layer_source(encoder, dataset):
    return [*problem_files(dataset), vectors(encoder, dataset)] if dataset else []


def layer_answers(pairs):
    return [f"<results>/probes/{encoder}/{dataset}.parquet" for dataset, encoder in pairs]


STUDY_ENCODERS, STUDY_TABLES, STUDY_FIGURES = [], [], []
if "laknli" in DATASETS:
    named = [PROBING["encoder"], *DATASETS["laknli"]["encoders"], PROBING["random_encoder"]]
    STUDY_ENCODERS = list(dict.fromkeys(filter(None, named)))
    STUDY_TABLES = """laknli-tags nli-laknli probes selectivity probe-errors probe-missed
        probe-controls probe-schemas""".split()
    STUDY_FIGURES = """nli-kept-sets nli-all-sets probes-with-dd selectivity-1 selectivity-1-grid
        probes-k selectivity-2 selectivity-2-grid probe-k-dd probe-error-rates
        probe-encoders probe-methods""".split()
    if "laknli-extra" in laknli_parts(PROBING["encoder"]):
        STUDY_TABLES.append("probe-contradictions")
        STUDY_FIGURES.append("probe-precision-recall")

# (data set, encoder) of each layer probe on gold labels, and of those that the prover also answers.
LAYER_PROBES = [
    (dataset, encoder)
    for dataset, row in DATASETS.items()
    if dataset not in ("laknli", "laknli-extra")
    for encoder in row["encoders"]
]
PROVED_LAYER_PROBES = [
    pair for pair in LAYER_PROBES if COMPARED_PROVER in DATASETS[pair[0]]["systems"]
]
