# The knowledge bases hold the triplets whose two words are both in the lemma list.
knowledge:
  lemmas:
    released: true  # the 41,577 lemmas released with the paper (a download)
    files: []       # your own word lists, one lemma a line
    datasets: []    # data sets whose words are lemmatised and added
    related: false  # also add the synonyms, antonyms and direct hypernyms of all those
  # Your own files of `subject, relation, object` rows. They go whole into both knowledge bases.
  triplet_files: []
  # false: no wordnet-verbocean knowledge base (it needs a download), and no model trained on it.
  # The provers that use either must then be set to null.
  verbocean: true
  # true: antonymy links two whole synsets, and not only the two lemmas that WordNet names.
  widen_antonyms: true

# Knowledge base completion. config/paper-recipe.yaml has the paper's own settings.
kbc:
  development_size: 10000  # triplets held out for ranking; at most a quarter of them all
  split_seed: 0
  # Every model's settings, unless its own row has them.
  training:
    epochs: 36
    batch_size: 512      # (subject, relation) queries a step
    negatives: 2048      # entities scored beside the batch's own answers; all: 1-N scoring
    learning_rate: 0.02  # Adam's; the peak of a cycle
    schedule: one-cycle  # or constant
    offset: -8           # added to every logit, so that triplets start out false
    tie_mirrors: true    # ComplEx: hyponym is hypernym reversed, and the rest are symmetric
    initial_scale: 0.1   # standard deviation of the first entity vectors
    dropout: 0           # ConvE
    arithmetic: auto     # float32, bfloat16, or auto: bfloat16 where the hardware has it
    seed: 0
  # kb: wordnet or wordnet-verbocean. architecture: complex or conve. Provers use complex only.
  models:
    complex-wn: {kb: wordnet, architecture: complex, dim: 50}
    complex-wn-vo: {kb: wordnet-verbocean, architecture: complex, dim: 100, epochs: 16}
    conve-wn: {kb: wordnet, architecture: conve, dim: 200, epochs: 18, offset: -4}

# The neural baseline: a residual stack of BiLSTMs, trained on splits.train.
resencoder:
  hidden: 128  # units in each direction of each layer
  layers: 3
  dropout: 0.1
  epochs: 8
  batch_size: 32
  learning_rate: 0.002
  seed: 0
