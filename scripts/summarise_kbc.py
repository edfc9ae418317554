from pathlib import Path

import pandas as pd

from proofprobe.datasets.tables import read_tsv, write_tsv
from proofprobe.knowledge.extraction import describe
from proofprobe.knowledge.figures import training_curves
from proofprobe.knowledge.graph import Graph
from proofprobe.logs import log_to
from proofprobe.plotting import save, use_style

SCORES = ["mrr", "hits1", "hits3", "hits10", "precision", "recall"]

log_to(snakemake.log[0])
given, output = snakemake.input, snakemake.output
bases = ({"kb": Path(p).stem, **describe(Graph.load(p), given.released)} for p in given.bases)
write_tsv(pd.DataFrame(bases), output.bases)

scores = pd.concat(map(read_tsv, given.scores))
write_tsv(scores[["model", "part", "triplets", *SCORES]], output.parts)
write_tsv(scores.query("part == 'all'")[["model", "dim", *SCORES, "train_seconds"]], output.scores)

use_style()
curves = pd.concat(map(read_tsv, given.curves), ignore_index=True)
save(training_curves(curves), output.png, output.pdf)
