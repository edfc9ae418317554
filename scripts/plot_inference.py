from pathlib import Path

from proofprobe.datasets.tables import read_tsv
from proofprobe.evaluation.figures import FIGURES
from proofprobe.logs import log_to
from proofprobe.plotting import save, use_style

log_to(snakemake.log[0])
use_style()
for table, pdf in zip(snakemake.input.tables, map(Path, snakemake.output.pdf), strict=True):
    save(FIGURES[pdf.stem](read_tsv(table)), pdf, pdf.with_suffix(".png"))
