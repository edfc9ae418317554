# One row a data set. A row set to null in your own config file is left out.
#   file       your own file (or `download`: of resources/sources.tsv; `resource`: in resources/)
#   reading    strict (only what logic licenses) or scene (both sentences describe one scene)
#   systems    the systems that predict it
#   encoders   the encoders that embed it for the layer probes
#   corpus     optional: data sets of one corpus share the parsing of their common sentences
#   parsers    optional: the parsers heard, in place of those of the reading
#   labels     optional: what the file's labels mean, such as {0: entailment, 1: neutral}
#   shards     optional: the number of jobs that it is split into
datasets:
  sick-train:
    download: SICK_train.txt
    corpus: sick
    reading: scene
    systems: []
    encoders: []
  sick-trial:
    download: SICK_trial.txt
    corpus: sick
    reading: scene
    systems: [bare, search-wn, search-wn-vo, tactic-wn-vo, kbc-wn, kbc-wn-vo, resencoder, nli,
              precise, learned, hybrid]
    encoders: [bert-base-uncased]
  sick-test:
    download: SICK_test_annotated.txt
    corpus: sick
    reading: scene
    systems: [bare, search-wn, search-wn-vo, tactic-wn-vo, kbc-wn, kbc-wn-vo, resencoder, nli,
              precise, learned, hybrid]
    encoders: [bert-base-uncased]
  lexsick:
    download: lexsick.txt
    reading: scene
    systems: [bare, search-wn, search-wn-vo, tactic-wn-vo, kbc-wn, kbc-wn-vo, resencoder, nli,
              precise, learned, hybrid]
    encoders: []
  fracas:
    download: fracas.xml
    reading: strict
    systems: [precise]
    encoders: []
  laknli:
    resource: laknli.tsv
    reading: strict
    systems: [precise, nli]
    encoders: [bert-base-uncased, roberta-base, gpt2]
  laknli-extra:
    resource: laknli-extra.tsv
    reading: strict
    systems: [precise, nli]
    encoders: [bert-base-uncased]

# What the trained systems learn from, and what their settings are chosen on.
splits:
  train: sick-train
  development: sick-trial

# A data set is split into one job for each this many kilobytes of its file.
shard_kb: 200

# GPUs that a training or embedding job asks a scheduler for. Locally, one is used if it is there.
gpus: 0

# A folder of WordNet 3.0 dict files. null: take them from conda's nltk_data (500 MB).
wordnet: null

# Your own coqtop, or the folder that holds it. null: conda's Coq, which is built for x86-64 only.
coq: null

# Set by config/demo.yaml.
demo: false
