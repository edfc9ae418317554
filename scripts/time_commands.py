from proofprobe.benchmark.commands import measure_all
from proofprobe.datasets.tables import write_tsv
from proofprobe.logs import log_to

log_to(snakemake.log[0])
write_tsv(measure_all(snakemake.params.settings, snakemake.params.tools), snakemake.output[0])
