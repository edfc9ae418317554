"""Decide the problems of one shard."""

from proofprobe.logs import log_to
from proofprobe.prover.cases import read_cases
from proofprobe.prover.results import write_details
from proofprobe.prover.system import configured, run

log_to(snakemake.log[0])
given, params = snakemake.input, snakemake.params
shard = int(snakemake.wildcards.shard)
cases = read_cases(given.problems, given.formulas, params.parsers, shard, params.shards)
write_details(run(configured(given, params.system), cases), snakemake.output[0])
