"""Proofs in Coq, with axioms injected on demand."""
