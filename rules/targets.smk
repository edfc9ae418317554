rule triplets:
    """The knowledge bases."""
    input:
        TRIPLETS,


rule kbc:
    """The knowledge base completion models and their ranking scores."""
    input:
        KBC,


rule rte:
    """Every system's verdicts and scores."""
    input:
        RTE,


rule embeddings:
    """Every encoder's vectors."""
    input:
        EMBEDDINGS,


rule probes:
    """The layer probes and their controls."""
    input:
        PROBES,


rule figures:
    """Every figure."""
    input:
        FIGURES,


rule report:
    """The one-file report."""
    input:
        REPORT,
