from proofprobe.datasets.tables import write_tsv
from proofprobe.evaluation.latent import only_completion_solves
from proofprobe.evaluation.verdicts import load_problems, load_verdicts
from proofprobe.knowledge.sources import Lookup
from proofprobe.logs import log_to

log_to(snakemake.log[0])
problems = load_problems(snakemake.input.problems)
verdicts = load_verdicts(problems, snakemake.input.predictions)
completing = verdicts["system"].isin(snakemake.params.completing)

solved = only_completion_solves(
    verdicts[completing], verdicts[~completing], problems, Lookup(snakemake.input.knowledge)
)
write_tsv(solved, snakemake.output.latent_axioms)
