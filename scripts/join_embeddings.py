from proofprobe.encoders.store import concatenate
from proofprobe.logs import log_to

log_to(snakemake.log[0])
concatenate(snakemake.input.vectors, snakemake.output.vectors)
concatenate(snakemake.input.pairs, snakemake.output.pairs)
