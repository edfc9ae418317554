from proofprobe.datasets.tables import write_tsv
from proofprobe.knowledge.figures import query_costs
from proofprobe.knowledge.scaling import scaling
from proofprobe.logs import log_to
from proofprobe.plotting import save, use_style

log_to(snakemake.log[0])
costs = scaling(snakemake.input.base, snakemake.input.model)
write_tsv(costs, snakemake.output.table)
use_style()
save(query_costs(costs), snakemake.output.png, snakemake.output.pdf)
