# The demo: these data sets replace the config's, and the other keys are merged over it.
demo: true

datasets:
  demo-train:
    resource: demo-train.tsv
    reading: scene
    systems: []
    encoders: []
  demo-test:
    resource: demo-test.tsv
    reading: scene
    systems: [bare, search-wn, kbc-wn, resencoder, nli, precise, learned, hybrid]
    encoders: [nli-minilm]
  laknli:
    resource: laknli.tsv
    reading: strict
    systems: [precise, nli]
    encoders: [bert-base-uncased]

splits:
  train: demo-train
  development: demo-test
