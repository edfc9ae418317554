"""Pretrained transformers: fetching them, and caching the vectors they give to pairs."""
