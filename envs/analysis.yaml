channels:
  - conda-forge
dependencies:
  - python=3.12.15
  - numpy=2.5.4
  - pandas=3.0.6
  - pyarrow=24.0.0
  - scikit-learn=1.9.1
  - scipy=1.18.1
  - seaborn=0.13.2
  - matplotlib-base=3.11.2
  - jinja2=3.1.6
  - beautifulsoup4=4.15.0
  - nltk=3.10.3
  - pyyaml=6.0.3
  - tqdm=4.70.1
