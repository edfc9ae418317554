"""Tables as LaTeX, for \\input into a paper that loads booktabs and longtable."""

from proofprobe.report.exhibits import Exhibit, Table

FLOAT_ROWS = 40
WRAP_CHARACTERS = 40
SYMBOLS = {
    "∀": r"\forall",
    "∃": r"\exists",
    "→": r"\to",
    "↔": r"\leftrightarrow",
    "¬": r"\neg",
    "∧": r"\land",
    "∨": r"\lor",
    "≠": r"\neq",
    "≤": r"\leq",
    "≥": r"\geq",
    "≈": r"\approx",
    "−": "-",
    "θ": r"\theta",
    "λ": r"\lambda",
    "ν": r"\nu",
    "<": "<",
    ">": ">",
    "|": "|",
}
ESCAPES = str.maketrans(
    {character: f"\\{character}" for character in "&%$#_{}"}
    | {character: f"{{{character}}}" for character in "[]*"}  # \\ would take them as arguments
    | {character: f"${command}$" for character, command in SYMBOLS.items()}
    | {"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}"}
)


def escape(text: str) -> str:
    """Text that LaTeX prints and does not run."""
    return text.translate(ESCAPES)


def render(exhibit: Exhibit) -> str:
    """A floating table or, past FLOAT_ROWS, one that breaks across pages."""
    table = Table.read(exhibit.path)
    columns = "".join(_alignment(table, column) for column in range(len(table.header)))
    words = "".join(
        rf"\texttt{{{escape(text)}}}" if is_code else escape(text)
        for text, is_code in exhibit.caption_parts
    )
    caption = rf"\caption{{{words}}}\label{{tab:{exhibit.path.stem}}}"
    head = [r"\toprule", _line([name.replace("_", " ") for name in table.header]), r"\midrule"]
    body = [*map(_line, table.rows), r"\bottomrule"]
    if len(table.rows) > FLOAT_ROWS:
        lines = [rf"\begin{{longtable}}{{{columns}}}", rf"{caption} \\", *head, r"\endfirsthead"]
        lines += [*head, r"\endhead", *body, r"\end{longtable}"]
    else:
        lines = [r"\begin{table}", r"\centering", caption, rf"\begin{{tabular}}{{{columns}}}"]
        lines += [*head, *body, r"\end{tabular}", r"\end{table}"]
    return "\n".join(lines) + "\n"


def _alignment(table: Table, column: int) -> str:
    if table.numeric[column]:
        return "r"
    return "p{4cm}" if any(len(row[column]) > WRAP_CHARACTERS for row in table.rows) else "l"


def _line(cells: list[str]) -> str:
    return " & ".join(map(escape, cells)) + r" \\"
