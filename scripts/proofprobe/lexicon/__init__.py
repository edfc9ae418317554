"""What is known about pairs of words, in the form that the prover asks for."""
