"""Sweep θ for one prover."""

from proofprobe.datasets.tables import write_tsv
from proofprobe.evaluation.experiments import sweep
from proofprobe.logs import log_to
from proofprobe.prover.cases import read_cases
from proofprobe.prover.system import configured

log_to(snakemake.log[0])
given, params = snakemake.input, snakemake.params
cases = list(read_cases(given.problems, given.formulas, params.parsers))
table = sweep(configured(given, params.system), cases, params.thresholds)
table.insert(0, "system", snakemake.wildcards.system)
write_tsv(table, snakemake.output[0])
