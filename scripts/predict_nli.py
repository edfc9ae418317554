from proofprobe.baselines.nli import predict
from proofprobe.datasets.tables import write_tsv
from proofprobe.logs import log_to

log_to(snakemake.log[0])
write_tsv(predict(snakemake.input.pairs, snakemake.params.labels), snakemake.output[0])
