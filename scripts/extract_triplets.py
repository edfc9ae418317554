from proofprobe.datasets.tables import write_tsv
from proofprobe.knowledge.extraction import as_table, extract, lemma_list
from proofprobe.knowledge.wordnet import WordNet
from proofprobe.logs import log_to

log_to(snakemake.log[0])
given, params = snakemake.input, snakemake.params
wordnet = WordNet(given.wordnet)
lemmas = lemma_list(wordnet, given.word_lists, given.corpora, params.related)
graph = extract(wordnet, lemmas, given.verbocean, given.own, params.widen_antonyms)
graph.save(snakemake.output.lookup)
write_tsv(as_table(graph), snakemake.output.table)
