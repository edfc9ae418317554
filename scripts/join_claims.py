import pandas as pd

from proofprobe.datasets.tables import read_tsv, write_tsv
from proofprobe.logs import log_to

log_to(snakemake.log[0])
claims = pd.concat(read_tsv(path, as_text=True) for path in snakemake.input.claims)
write_tsv(claims, snakemake.output[0])
