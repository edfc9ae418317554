channels:
  - conda-forge
dependencies:
  - python=3.12.15
  - pytorch=2.10.0
  - scikit-learn=1.9.1
  - numpy=2.5.4
  - pandas=3.0.6
  - pyarrow=24.0.0
  - tqdm=4.70.1
  - pip
  - pip:
      - pykeen==1.11.1
