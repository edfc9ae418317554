provers:
  search-wn-vo: null
  tactic-wn-vo: null
  kbc-wn-vo: null
  learned: {kbc: complex-wn}

proving:
  thresholds: [0.2, 0.4, 0.6, 0.8]
  ablation: [demo-test]
  timing_runs: 1
