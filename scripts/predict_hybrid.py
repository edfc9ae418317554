import shutil

import pandas as pd

from proofprobe.baselines.hybrid import DETAILS, Classifier, predict
from proofprobe.datasets.tables import read_tsv, write_tsv
from proofprobe.logs import log_to

log_to(snakemake.log[0])
verdicts = predict(
    Classifier.load(snakemake.input.classifier),
    read_tsv(snakemake.input.verdicts),
    snakemake.input.vectors,
    pd.read_parquet(snakemake.input.pairs),
    pd.read_parquet(snakemake.input.details, columns=DETAILS),
)
write_tsv(verdicts, snakemake.output.verdicts)
shutil.copyfile(snakemake.input.proofs, snakemake.output.proofs)
