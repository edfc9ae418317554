import pandas as pd

from proofprobe.datasets.tables import read_tsv, write_tsv
from proofprobe.logs import log_to
from proofprobe.plotting import save, use_style
from proofprobe.probes import joint, joint_figures
from proofprobe.probes.design import read_items

log_to(snakemake.log[0])
use_style()
table = joint.side_by_side(
    read_items(*snakemake.input.problems),
    pd.concat(map(read_tsv, snakemake.input.proved)),
    pd.concat(map(read_tsv, snakemake.input.fine_tuned)),
    read_tsv(snakemake.input.schemas),
)
write_tsv(table, snakemake.output.table)
figure = joint_figures.side_by_side(table, snakemake.params.prover)
save(figure, snakemake.output.png, snakemake.output.pdf)
