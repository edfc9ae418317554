from pathlib import Path

from proofprobe.benchmark.costs import by_stage, plot
from proofprobe.datasets.tables import write_tsv
from proofprobe.logs import log_to
from proofprobe.plotting import save, use_style

log_to(snakemake.log[0])
use_style()
costs = by_stage(Path(snakemake.params.folder))
write_tsv(costs, snakemake.output.table)
save(plot(costs, costs["stage"]), snakemake.output.png, snakemake.output.pdf)
