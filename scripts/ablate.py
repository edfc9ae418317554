"""Add the sources of knowledge one by one."""

from proofprobe.datasets.tables import write_tsv
from proofprobe.evaluation.experiments import ablation
from proofprobe.logs import log_to
from proofprobe.prover.cases import read_cases
from proofprobe.prover.system import configured

log_to(snakemake.log[0])
given, params = snakemake.input, snakemake.params
cases = list(read_cases(given.problems, given.formulas, params.parsers))
table = ablation(configured(given, params.system), cases)
table.insert(0, "dataset", snakemake.wildcards.dataset)
write_tsv(table, snakemake.output[0])
