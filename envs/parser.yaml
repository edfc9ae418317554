channels:
  - conda-forge
dependencies:
  - python=3.12.15
  - spacy=3.8.16
  - srsly=2.5.3=py312*
  - spacy-model-en_core_web_trf=3.8.0
  - spacy-model-en_core_web_md=3.8.0
  - pytorch=2.10.0
  - numpy=2.5.4
  - pandas=3.0.6
  - pyarrow=24.0.0
  - pyyaml=6.0.3
  - tqdm=4.70.1
