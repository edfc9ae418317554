"""Coverage of every parser on every data set, and agreement with reference derivations."""

import pandas as pd

from proofprobe.datasets.tables import write_tsv
from proofprobe.logs import log_to
from proofprobe.syntax.auto import read_auto
from proofprobe.syntax.coverage import measure

log_to(snakemake.log[0])
references = dict(
    zip(snakemake.params.compared, map(read_auto, snakemake.input.references), strict=True)
)
files = iter(snakemake.input.derivations)
rows = [
    {"dataset": dataset, "parser": parser}
    | measure([next(files) for _ in range(shards)], references.get(dataset, {}))
    for dataset, parser, shards in snakemake.params.runs
]
write_tsv(pd.DataFrame(rows), snakemake.output[0])
