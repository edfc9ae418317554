from snakemake.utils import min_version

min_version("9.27")


include: "rules/common.smk"
include: "rules/data.smk"


# TEMPORARY until every stage has landed.
for name in "TRIPLETS KBC RTE EMBEDDINGS PROBES REPORT MODELS".split():
    globals()[name] = []
for stage in "knowledge parsing probing proving resencoder classifiers evaluation benchmark report".split():
    FIGURES = [f for k, v in list(globals().items()) if k.startswith("FIGURES_") for f in v]
    if (ROOT / f"rules/{stage}.smk").exists():

        include: f"rules/{stage}.smk"


include: "rules/targets.smk"


rule all:
    """The full reproduction."""
    input:
        TRIPLETS,
        KBC,
        RTE,
        EMBEDDINGS,
        PROBES,
        FIGURES,
        REPORT,


if not config["demo"]:

    module small:
        snakefile:
            "Snakefile"
        config:
            settings.for_demo(config)
        pathvars:
            results="results/demo",

    use rule * from small as demo_*

    rule demo:
        """Every stage, on the small data in resources/."""
        input:
            rules.demo_all.input,
