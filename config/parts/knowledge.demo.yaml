knowledge:
  lemmas: {released: false, files: [], datasets: [demo-train, demo-test, laknli], related: true}
  triplet_files: []
  verbocean: false

kbc:
  development_size: 500
  training: {batch_size: 128, negatives: all}
  models:
    complex-wn: {kb: wordnet, architecture: complex, dim: 50, epochs: 15}
    conve-wn: {kb: wordnet, architecture: conve, dim: 50, epochs: 5, offset: -4}

resencoder: {hidden: 64, batch_size: 8, epochs: 25}
