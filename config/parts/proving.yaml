# One row a prover. Every key is optional:
#   lookup     a knowledge base to search: wordnet or wordnet-verbocean
#   kbc        a ComplEx model of `kbc.models`
#   threshold  θ on the model's probability; left out, it is chosen on splits.development
#   restart    restart Coq after each injection (on splits.development only)
#   wordnet    WordNet by part of speech and likely sense
#   relations  the table of symmetric, transitive and converse relations (strict reading)
#   opposites  scene reading: the words whose antonyms contradict each other when said of one
#              participant, among v (verbs), a (adjectives), r (adverbs), p (prepositions), n (nouns)
#   learned    true: the axioms learned from splits.train; or the path of a saved table of them
provers:
  bare: {}
  search-wn: {lookup: wordnet, opposites: [v, a], restart: true}
  search-wn-vo: {lookup: wordnet-verbocean, opposites: [v, a], restart: true}
  tactic-wn-vo: {lookup: wordnet-verbocean, opposites: [v, a]}
  kbc-wn: {kbc: complex-wn, opposites: [v, a]}
  kbc-wn-vo: {kbc: complex-wn-vo, opposites: [v, a]}
  precise: {wordnet: true, relations: true}
  learned: {wordnet: true, relations: true, kbc: complex-wn-vo, threshold: 0.5, opposites: [v, a],
            learned: true}

proving:
  templates: []        # your own files of semantic templates, which win over the built-in ones
  relations: null      # your own table in place of resources/relations.tsv
  seconds: 30          # a Coq call that takes longer is stopped, and its problem marked `limit`
  skip_hopeless: true  # false sends every attempt to Coq; the labels are the same
  thresholds: [0.01, 0.03, 0.1, 0.2, 0.3, 0.4, 0.5, 0.7, 0.9]
  learner: learned     # the prover whose open proofs axioms are learned from
  ablation: [sick-trial, sick-test, lexsick]  # the data sets of tables/ablation.tsv
  timing_runs: 5       # 0: no tables/timing.tsv
