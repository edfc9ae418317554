"""Put tables one under another."""

import pandas as pd

from proofprobe.datasets.tables import read_tsv, write_tsv
from proofprobe.logs import log_to

log_to(snakemake.log[0])
table = pd.concat(map(read_tsv, snakemake.input.tables))
write_tsv(table[snakemake.params.columns or table.columns], snakemake.output[0])
