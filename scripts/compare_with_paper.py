from pathlib import Path

from proofprobe.datasets.tables import read_tsv, write_tsv
from proofprobe.evaluation import published
from proofprobe.evaluation.claims import Evidence, claims
from proofprobe.logs import log_to

log_to(snakemake.log[0])
files, output = snakemake.input, snakemake.output
ours = {Path(path).stem: read_tsv(path) for path in files.tables}
theirs = {Path(path).stem.rpartition("-")[2]: read_tsv(path) for path in files.published}

write_tsv(claims(Evidence(snakemake.params.dataset, ours, theirs)), output.claims)
if path := output.get("paper_table4"):
    write_tsv(published.table4(ours["rte"], theirs["table4"], ours.get("timing")), path)
if path := output.get("paper_table5"):
    write_tsv(published.table5(ours["rte"], theirs["table5"]), path)
if path := output.get("peers"):
    write_tsv(published.peers(ours["rte"], theirs["peers"]), path)
