# The prover's packages, and those that an NLI checkpoint needs to propose axioms.
channels:
  - conda-forge
dependencies:
  - python=3.12.15
  - coq=8.12.2
  - pytorch=2.10.0
  - transformers=5.9.0
  - numpy=2.5.4
  - pandas=3.0.6
  - pyarrow=24.0.0
  - nltk=3.10.3
  - pyyaml=6.0.3
  - tqdm=4.70.1
