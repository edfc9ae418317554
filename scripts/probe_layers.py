from proofprobe.logs import log_to
from proofprobe.probes.layers import probe_layers

log_to(snakemake.log[0])
tested, training = tuple(snakemake.input.tested), tuple(snakemake.input.training)
answers = probe_layers(tested, training or None, snakemake.params.folds, snakemake.params.seed)
answers.to_parquet(snakemake.output[0], index=False)
