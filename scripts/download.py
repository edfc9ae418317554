import os
from pathlib import Path

from proofprobe.logs import log_to
from proofprobe.workflow.downloads import fetch

log_to(snakemake.log[0])
fetch(
    snakemake.params.url,
    snakemake.params.sha256,
    Path(snakemake.output[0]),
    mirror=os.environ.get("PROOFPROBE_MIRROR"),
)
