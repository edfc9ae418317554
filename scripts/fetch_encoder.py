from proofprobe.encoders.checkpoint import from_folder, from_hub
from proofprobe.logs import log_to

log_to(snakemake.log[0])
source = snakemake.params.source
checkpoint = from_folder(source["folder"]) if "folder" in source else from_hub(**source)
checkpoint.save(snakemake.output[0])
