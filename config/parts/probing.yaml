# One row an encoder: any Hugging Face model that transformers can load.
#   model        its name on the Hugging Face Hub (or `folder`: where save_pretrained put it)
#   revision     optional: the commit to fetch. The commit used is recorded either way.
#   pooling      optional: first, last or mean token. By default, first if the model has a [CLS]
#                token, mean for an encoder-decoder, and last for a decoder such as GPT-2.
#   random_seed  optional: use random weights in place of the trained ones
#   labels       optional: what an NLI head's labels mean, such as {LABEL_0: entailment}
encoders:
  bert-base-uncased:
    model: google-bert/bert-base-uncased
    revision: 86b5e0934494bd15c9632b12f734a8a67f723594
  bert-random:
    model: google-bert/bert-base-uncased
    revision: 86b5e0934494bd15c9632b12f734a8a67f723594
    random_seed: 0
  roberta-base:
    model: FacebookAI/roberta-base
    revision: e2da8e2f811d1448a5b465c236feacd80ffbac7b
  gpt2:
    model: openai-community/gpt2
    revision: 607a30d783dfa663caf39e06633721c8d4cfcd7e
  nli-deberta:
    model: cross-encoder/nli-deberta-v3-base
    revision: 6c749ce3425cd33b46d187e45b92bbf96ee12ec7
  nli-minilm:
    model: cross-encoder/nli-MiniLM2-L6-H768
    revision: b95119ce93d3e065de6214e38cd4a97b0f2f2c6d

# The LAKNLI study. It also probes the encoders in the `laknli` data set's row.
probing:
  encoder: bert-base-uncased  # the subject of the paper's figures and claims
  random_encoder: bert-random  # its untrained twin; null leaves that control out
  folds: 5
  repeats: 5  # how many times the folds are dealt
  seed: 0
  cost: 10  # C of the binary SVM, whose linear kernel is divided by the vectors' width
  nu: 0.1  # the share of its training pairs that the one-class SVM may reject
  prover: precise  # the prover that the probes are compared with
  # Layer probes on other data sets are cross-validated, unless a training set is named here.
  trained_on: {sick-trial: sick-train, sick-test: sick-train}

# The `nli` system: an encoder with a fine-tuned head.
nli:
  encoder: nli-deberta

# The `hybrid` system: a proof where there is one, else a classifier trained on `splits.train`.
hybrid:
  prover: learned  # whose proofs decide
  features_from: precise  # whose open subgoals the classifier sees; it must be an untrained prover
  encoder: nli-deberta
  cost: 2  # C of the classifier, an SVM
