"""Put tables one under another, with every cell as it is spelt. `columns` picks some."""

import pandas as pd

from proofprobe.datasets.tables import read_tsv, write_tsv
from proofprobe.logs import log_to

log_to(snakemake.log[0])
table = pd.concat(read_tsv(path, as_text=True) for path in snakemake.input.tables)
write_tsv(table[snakemake.params.get("columns", table.columns)], snakemake.output[0])
