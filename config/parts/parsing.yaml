# One row a parser, with one of:
#   model            the spaCy model under the built-in parser
#   command          a shell command that reads one tokenised sentence a line and writes AUTO
#   file             an AUTO file with headers ID=<id>_A and ID=<id>_B; may hold {dataset}
# and optionally shards_per_job (3), how many shards' sentences one job parses.
parsers:
  trf:
    model: en_core_web_trf
    shards_per_job: 4
  md:
    model: en_core_web_md
    shards_per_job: 40

# The parsers heard under each reading. Any proof wins, and a conflict is neutral.
readings:
  strict: [trf]
  scene: [trf, md]

# AUTO files to compare lexical categories with in tables/parsing.tsv, as {data set: file}.
reference_derivations: {}
