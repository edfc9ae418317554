from proofprobe.logs import log_to
from proofprobe.probes.design import read_items
from proofprobe.probes.features import BASELINES, read_features
from proofprobe.probes.svm import Settings, fit_probes

log_to(snakemake.log[0])
items = read_items(*snakemake.input.problems)
if baseline := BASELINES.get(snakemake.wildcards.encoder):
    items = items.query("status == ''").reset_index(drop=True)
    layers = [baseline(items)]
else:
    items, layers = read_features(items, snakemake.input.vectors)
fit_probes(items, layers, Settings(**snakemake.params.settings)).save(snakemake.output[0])
