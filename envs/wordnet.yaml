channels:
  - conda-forge
dependencies:
  - nltk_data=2022.05.27
