# The `benchmark` target, which times the commands on generated problems.
benchmark:
  demo: true  # also time the demo, from scratch and with nothing to do
  small_size: 20  # problems of each kind: ordinary, long, with many premises, deeply coordinated
  sizes: [5000, 50000]  # ordinary problems, to show how time and memory grow
  parser: md  # the parser for those
