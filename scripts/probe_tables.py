from pathlib import Path

from proofprobe.datasets.tables import read_tsv, write_tsv
from proofprobe.logs import log_to
from proofprobe.probes.answers import Answers
from proofprobe.probes.claims import Evidence, judge
from proofprobe.probes.design import read_items
from proofprobe.probes.rates import Rates
from proofprobe.probes.tables import TABLES, tabulate, tag_counts
from proofprobe.probes.verdicts import fine_tuned_table

log_to(snakemake.log[0])
params = snakemake.params
items = read_items(*snakemake.input.problems)
rates = {
    Path(path).stem: Rates(Answers.load(path), items, params.seed)
    for path in snakemake.input.answers
}
paths = {Path(path).stem: path for path in snakemake.output.tables}
tables = {name: tabulate(name, rates) for name in TABLES if name in paths}
tables["laknli-tags"] = tag_counts(items)
tables["nli-laknli"] = fine_tuned_table(items, read_tsv(snakemake.input.nli)).merge(
    read_tsv(snakemake.input.table2).assign(sets="kept", type="K"), how="left"
)
for name, table in tables.items():
    write_tsv(table, paths[name])
evidence = Evidence(tables, params.encoder, params.random_encoder)
write_tsv(judge(read_tsv(snakemake.input.claims), evidence), snakemake.output.claims)
