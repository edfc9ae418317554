"""Parse one share of a corpus's distinct sentences."""

from itertools import chain, islice

from proofprobe.datasets.problem import iter_problems
from proofprobe.logs import log_to
from proofprobe.syntax.files import sentences_of, write_sentences
from proofprobe.syntax.parser import configured
from proofprobe.syntax.text import batches

log_to(snakemake.log[0])
problems = chain.from_iterable(map(iter_problems, snakemake.input.problems))
# Whole batches are dealt out, so a sentence has the same batch however many jobs there are.
share = islice(
    batches(sentences_of(problems)), int(snakemake.wildcards.shard), None, snakemake.params.jobs
)
write_sentences(configured(snakemake.params.row).parse_batches(share), snakemake.output[0])
