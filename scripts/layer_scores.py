import pandas as pd

from proofprobe.datasets.tables import write_tsv
from proofprobe.logs import log_to
from proofprobe.plotting import save, use_style
from proofprobe.probes.joint_figures import layer_accuracy
from proofprobe.probes.layers import accuracy_by_layer

log_to(snakemake.log[0])
use_style()
rows = [
    {"dataset": dataset, "encoder": encoder} | row
    for (dataset, encoder), path in zip(
        snakemake.params.pairs, snakemake.input.answers, strict=True
    )
    for row in accuracy_by_layer(pd.read_parquet(path))
]
columns = ["dataset", "encoder", "layer", "pairs", "accuracy", "low", "high", "majority"]
table = pd.DataFrame(rows, columns=columns).round(2)
write_tsv(table, snakemake.output.table)
save(layer_accuracy(table), snakemake.output.png, snakemake.output.pdf)
