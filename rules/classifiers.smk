rule predict_nli:
    """The verdicts of a fine-tuned NLI head, from the logits stored with the embeddings."""
    input:
        pairs=encoded_pairs(config["nli"]["encoder"], "{dataset}"),
        code=code("baselines.nli", "datasets.tables"),
    output:
        "<results>/predictions/{dataset}/nli.tsv",
    log:
        "<results>/logs/predict_nli/{dataset}.log",
    conda:
        "../envs/analysis.yaml"
    threads: 1
    resources:
        mem_mb=grow(500),
        runtime=grow(5),
    params:
        labels=ENCODERS[config["nli"]["encoder"]].get("labels"),
    script:
        "../scripts/predict_nli.py"


MODELS = expand(
    "<results>/encoders/{encoder}.json",
    encoder=sorted(
        {*STUDY_ENCODERS, *(encoder for _, encoder in LAYER_PROBES), config["nli"]["encoder"]}
    ),
)
