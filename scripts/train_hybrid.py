import pandas as pd

from proofprobe.baselines.hybrid import DETAILS, train
from proofprobe.logs import log_to

log_to(snakemake.log[0])
classifier = train(
    pd.read_parquet(snakemake.input.problems, columns=["id", "gold"]),
    snakemake.input.vectors,
    pd.read_parquet(snakemake.input.details, columns=DETAILS),
    snakemake.params.cost,
)
classifier.save(snakemake.output[0])
