from proofprobe.baselines.resencoder import Classifier, Settings
from proofprobe.datasets.problem import iter_problems
from proofprobe.devices import training_device
from proofprobe.logs import log_to

log_to(snakemake.log[0])
classifier = Classifier(Settings(**snakemake.params.settings), training_device(snakemake.threads))
classifier.fit(iter_problems(snakemake.input.train), iter_problems(snakemake.input.development))
classifier.save(snakemake.output[0])
