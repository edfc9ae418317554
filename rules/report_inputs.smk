import snakemake
from snakemake.io import get_flag_value


def reported(path):
    """The caption and the category that exhibit() gave to this table or figure."""
    name = workflow.pathvars.apply(path)
    for pattern in (output for each in workflow.rules for output in each.output):
        if (marked := get_flag_value(pattern, "report")) and pattern.match(name):
            return marked
    raise ValueError(f"{path} has no caption: wrap that output in exhibit().")


# The page shows every table and figure that a stage lists among its final files.
SHOWN = [
    path
    for path in dict.fromkeys(flatten([FIGURES, RTE, TRIPLETS, KBC, PROBES]))
    if re.fullmatch(r"<results>/(tables/[^/]+\.tsv|figures/[^/]+\.png)", path)
] + ["<results>/tables/claims.tsv"]
DATA_FILES = [
    *map(dataset_file, SCORED_AND_TRAIN),
    *[download("train.entlist")] * LEMMAS["released"],
    *[download("verbocean.unrefined.2004-05-20.txt")] * KNOWLEDGE["verbocean"],
    *LEMMAS["files"],
    *KNOWLEDGE["triplet_files"],
]
LATEX = [f"<results>/latex/{Path(path).stem}.tex" for path in SHOWN if path.endswith(".tsv")]
REPORT = ["<results>/report.html", *LATEX]
