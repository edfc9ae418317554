import pandas as pd

from proofprobe.datasets.tables import write_tsv
from proofprobe.report.exhibits import Exhibit
from proofprobe.report.latex import render


def rendered(folder, **columns):
    write_tsv(pd.DataFrame(columns), folder / "scores.tsv")
    return render(Exhibit(folder / "scores.tsv", "95% of\n``a_b``.", "Inference")).splitlines()


def test_text_is_printed_and_not_run(tmp_path):
    lines = rendered(tmp_path, word=[r"\input{x} & $5", "[∀x]"], top_score=[83.5, 7.25])
    assert r"\caption{95\% of \texttt{a\_b}.}\label{tab:scores}" in lines
    assert r"\begin{tabular}{lr}" in lines
    assert r"\textbackslash{}input\{x\} \& \$5 & 83.50 \\" in lines
    assert r"{[}$\forall$x{]} & 7.25 \\" in lines


def test_a_long_table_breaks_across_pages(tmp_path):
    lines = rendered(tmp_path, n=range(41))
    assert (lines[0], lines[-3]) == (r"\begin{longtable}{r}", r"40 \\")
