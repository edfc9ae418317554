"""Give the problems of one shard their derivations."""

from proofprobe.datasets.problem import read_problems
from proofprobe.logs import log_to
from proofprobe.syntax.files import rows_from_auto, rows_from_sentences, write_derivations

log_to(snakemake.log[0])
problems = read_problems(
    snakemake.input.problems, int(snakemake.wildcards.shard), snakemake.params.shards
)
if snakemake.params.from_auto:
    from proofprobe.syntax.auto import read_auto  # loads spaCy, which the other case can spare

    rows = rows_from_auto(problems, read_auto(snakemake.input.parsed[0]))
else:
    rows = rows_from_sentences(problems, snakemake.input.parsed)
write_derivations(rows, snakemake.output[0])
