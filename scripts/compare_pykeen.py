import torch

from proofprobe.datasets.tables import write_tsv
from proofprobe.knowledge.graph import Graph
from proofprobe.knowledge.peer import agreement, epoch_times
from proofprobe.knowledge.recipe import Recipe
from proofprobe.logs import log_to

log_to(snakemake.log[0])
torch.set_num_threads(snakemake.threads)
recipe = Recipe(**snakemake.params.recipe)
graph = Graph.load(snakemake.input.base)
train, held_out = graph.split(snakemake.params.development_size, snakemake.params.split_seed)
write_tsv(agreement(graph, held_out, snakemake.input.model, recipe), snakemake.output.agreement)
write_tsv(epoch_times(train, recipe), snakemake.output.times)
