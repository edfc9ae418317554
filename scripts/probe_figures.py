from pathlib import Path

from proofprobe.datasets.tables import read_tsv
from proofprobe.logs import log_to
from proofprobe.plotting import save, use_style
from proofprobe.probes.figures import FIGURES

log_to(snakemake.log[0])
use_style()
tables = {Path(path).stem: read_tsv(path) for path in snakemake.input.tables}
for png, pdf in zip(snakemake.output.png, snakemake.output.pdf, strict=True):
    table, draw = FIGURES[Path(png).stem]
    save(draw(tables[table], snakemake.params.encoder), png, pdf)
