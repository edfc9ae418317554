probing:
  random_encoder: null
  repeats: 2
  trained_on: {demo-test: demo-train}
nli:
  encoder: nli-minilm
hybrid:
  encoder: nli-minilm
