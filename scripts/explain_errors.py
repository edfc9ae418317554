from pathlib import Path

from proofprobe.datasets.tables import write_tsv
from proofprobe.evaluation.errors import by_cause, wrong_answers
from proofprobe.evaluation.verdicts import load_problems, load_verdicts
from proofprobe.logs import log_to

log_to(snakemake.log[0])
problems = load_problems(snakemake.input.problems)
verdicts = load_verdicts(problems, snakemake.input.predictions)
details = {Path(path).stem: path for path in snakemake.input.details}

wrong = wrong_answers(verdicts, problems, details)
write_tsv(wrong, snakemake.output.error_problems)
write_tsv(by_cause(verdicts, wrong), snakemake.output.errors)
