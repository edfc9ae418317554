"""Time one prover."""

from proofprobe.datasets.tables import write_tsv
from proofprobe.evaluation.experiments import timing
from proofprobe.logs import log_to
from proofprobe.prover.cases import read_cases
from proofprobe.prover.system import configured

log_to(snakemake.log[0])
given, params = snakemake.input, snakemake.params
cases = list(read_cases(given.problems, given.formulas, params.parsers))
table = timing(configured(given, params.system), cases, params.runs)
table.insert(0, "system", snakemake.wildcards.system)
write_tsv(table, snakemake.output[0])
