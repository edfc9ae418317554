from proofprobe.benchmark.costs import command_names, plot
from proofprobe.datasets.tables import read_tsv, write_tsv
from proofprobe.logs import log_to
from proofprobe.plotting import save, use_style

log_to(snakemake.log[0])
use_style()
costs = read_tsv(snakemake.input.measured)
write_tsv(costs, snakemake.output.table)
save(plot(costs, command_names(costs)), snakemake.output.png, snakemake.output.pdf)
