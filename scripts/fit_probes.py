from proofprobe.logs import log_to
from proofprobe.probes.design import read_items
from proofprobe.probes.features import read_features
from proofprobe.probes.svm import Settings, fit_probes

log_to(snakemake.log[0])
items, layers = read_features(read_items(*snakemake.input.problems), snakemake.input.vectors)
fit_probes(items, layers, Settings(**snakemake.params.settings)).save(snakemake.output[0])
