"""The steps of `prove` and `predict` that run inside the conda environments."""
