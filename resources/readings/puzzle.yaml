# The puzzle reading: the conventions of logic exercises. docs/semantics.md explains the format.

conventions:
  [degrees, relation_laws, universal_plurals, distinct_names, existential_import, timeless,
   own_terms, subjects_first, repeated_terms, general_subjects, one_range]

# Every word is taken at face value.
classes:
  adjective: intersective
  adverb: manner
  verb: extensional, distributive, distributive_object, omissible
  preposition: restrictive

definitions:
  past: anything
  present: anything
  future: anything
  ongoing: anything
  earlier: anything
  divided: anything
  person: λx. Personal(x)
  certain: some
  meanwhile: λV x e. does(V, x)
  theme: λe y. Obj(e, y)
  alone: anything
  link: [{words: of, meaning: owned}, {words: 'inside, within', meaning: 'λx y. in_p(x, y)'}, {meaning: 'λx y. relation(x, y)'}]
  possessed: owned
  able: λV Q K. Q(anything, λx. ∃e. can_v(e) ∧ bearer(e, x) ∧ Throughout(e, V(lift(x), K)))
  theirs: λP N M S. ∃y. Owned(y, P(y), some(λx. N(x) ∧ possessed(x, y), M, S))

rules:
  - {category: (VP\VP)/VP, class: '[ng], [adj]', host: '-transitive -=end -=wind', meaning: 'λA V Q K. Q(anything, λx. V(lift(x), K) ∧ does(A, x))'}

words:
  - {category: N, words: being, meaning: plurality}
  # "The Louvre" and "Louvre" are one name, and "that dog" is the dog just mentioned.
  - {category: NP, phrases: 'the <NNP>, the <NNPS>', meaning: named(name)}
  - {category: NP/N, words: 'this, that', meaning: the}
  - {category: NP, words: the_same, meaning: referring(pronoun)}
  - {category: NP, words: any_one, meaning: each(anything), assumes: '"someone is either ... or ..." is said of anyone'}
  - {category: NP, words: those, next: 'VBN, VBG, IN, JJ', meaning: bare(plurality)}
  - {category: NP/N, phrases: 'a lot of, lots of', meaning: counted(λx. much_a(x))}
  - {category: VP|VP, phrases: 'at least once', meaning: attach(λe. once_r(e))}
  - {category: N/N, words: same, meaning: λN. N}
  - {category: N/N, class: JJS -=most -=least, meaning: 'λN x. N(x) ∧ gradable(x, host_kind) ∧ gradable(x, superlative_k)'}
  - {category: NP, phrases: 'he or she, she or he', meaning: referring(they_pro)}
  - {category: NP/N, phrases: 'his or her, her or his', meaning: theirs(they_pro)}
  - {category: NP, words: one, next: 'MD, VBZ', meaning: every(person)}
  - {category: N, words: 'one, those', meaning: plurality}
  # Whatever is "the only" one of its kind, every one of that kind is.
  - {category: NP/N, phrases: 'the only, the sole', host: NN, meaning: 'λN M S. the(N, M, S) ∧ each(N, M, S)'}
  # A rule about "their room" and a fact about "her room" speak of some room of that person.
  - {category: NP/N, words: his, meaning: theirs(he_pro)}
  - {category: NP/N, words: her, meaning: theirs(she_pro)}
  - {category: NP/N, words: their, meaning: theirs(they_pro)}
  # "A thing is either big or small" is a rule, unlike "some thing is" or "a certain thing is".
  - {category: NP/N, words: 'a, an', meaning: 'λN M S. some(N, M, λx. Each(x) ∧ S(x))'}
  - {category: NP/N, phrases: 'the only, the only type of, the only kind of', host: NNS, meaning: each}
  - {category: NP/NP, phrases: 'the <NN> of', class: '=city, =town, =village, =state, =province, =island', object: NNP, meaning: 'λQ M S. Q(λx. noun(x) ∧ M(x), S)'}
  - {category: (NP\NP)/(NP\NP), words: not, meaning: 'λR Q M S. Q(λx. ¬R(lift(x), anything, anything) ∧ M(x), S)'}
  - {category: VP/NP, words: be, subject: '+a, +an', meaning: λO. be(is(O))}
  - {category: VP/NP, words: include, subject: NNS, object: NNP, meaning: 'λO Q K. O(anything, λy. Q(anything, λx. Is(y, x)))'}
  - {category: (VP\VP)/NP, words: as, host: '=serve, =work, =appoint, =elect, =classify', object: -NNP, meaning: 'λO V Q K. Q(anything, λx. V(lift(x), λe. K(e) ∧ O(anything, λy. as_p(e, y) ∧ Is(x, y))))'}
  - {category: 'VP[adj]/VP[to]', words: able, meaning: able}
  - {category: 'VP[adj]/VP[to]', words: unable, meaning: 'λV Q K. Q(anything, λx. ¬able(V, lift(x), K))'}
  - {category: 'VP[pss]/VP[to]', words: 'prove, show, find', meaning: 'λV. undergo(λe x. Obj(e, x) ∧ Reported(e, does(V, x)))'}
  - {category: VP/VP, words: must, object: 'stative, =be, [adj]', meaning: pass}
  - {category: VP/NP, words: be, subject: 'NNS -conjoined', object: NNS, meaning: λO. be(is(O))}
  - {category: VP/NP, words: be, subject: conjoined NNP, object: 'NN -collective -collective_noun -relational -conjoined', meaning: λO. be(is(O))}
  - {category: NP/NP, words: 'no', meaning: λO. none(among(O))}
  - {category: NP/N, phrases: 'a certain, certain', meaning: certain}
  # To be located in a place is to be in it, and to be called Rex is to be Rex.
  - {category: 'VP[pss]', words: 'locate, situate', meaning: 'λQ K. Q(anything, λx. K(x) ∧ ∃e. bearer(e, x))'}
  - {category: 'VP[pss]/NP', words: 'name, call, title', object: NNP, meaning: λO. be(is(O))}
  - {category: NP/NP, phrases: 'another name for, another name of, the current name for, the former name for', meaning: λQ. Q}
  - {category: 'VP[adj]/PP', class: '-comparing -privative -JJR', meaning: 'λP. be(λx. ∃e. verb(e) ∧ Subj(e, x) ∧ P(e))'}
  - {category: 'VP/VP[to]', words: go, tags: VBG, meaning: pass}
  # "Ghosts do not exist" says that nothing is a ghost.
  - {category: VP, words: exist, subject: NNS bare, meaning: 'λQ K. Q(anything, λx. x = x ∧ ∃e. bearer(e, x))'}
  - {category: VP, words: exist, meaning: act(λe x. ⊤)}
  # "If you are a pilot, you can fly" is about everyone.
  - {category: NP, words: you, after: if, meaning: certain(person)}
  - {category: NP, words: you, meaning: referring(they_pro)}
  - {category: N/N, class: 'JJ -comparing -counting -privative, VBN, VBG', meaning: λN x. adjective(x) ∧ N(x), assumes: 'a {word} {host} is a {host}, and is {word}'}
  - {category: N/N, tags: 'NN, NNS', meaning: λN x. compound(x) ∧ N(x), assumes: 'a {word} {host} is a {host}'}
  - {category: (X|X)/S, words: 'when, whenever', meaning: λA. scope(λp. A(anything) → p)}
  - {category: (X|X)/NP, words: by, host: '[pss]', meaning: 'λO. attach(λe. O(anything, λy. Subj(e, y)))'}
  - {category: (X|X)/NP, class: 'IN -=without -=than -=of -=before -=after -exceptive -comparing -counting, TO', meaning: λO. attach(linked(O))}
  - {category: X|X, words: 'also, always, still, already, too, even', meaning: λA. A}

# The lemma A stands for any lemma: whatever is human is a human.
axioms:
  - ∀x. A_a(x) → A_n(x)
  - ∀x. A_n(x) → A_a(x)
  - ∀x y. A_of(x, y) → of_p(x, y)

# These link content words, so only a system that has knowledge of words uses them.
word_axioms:
  - ∀x y z. in_p(x, y) ∧ in_p(y, z) ∧ physical_object_n(y) → in_p(x, z)
  - ∀e y z. have_v(e) ∧ Obj(e, y) ∧ in_p(e, z) → in_p(y, z)
  - ∀x y. A_of(x, y) ∧ A_n(x) → ∃e. have_v(e) ∧ Subj(e, y) ∧ Obj(e, x)
  - ∀x y z. from_p(x, y) ∧ in_p(y, z) ∧ physical_object_n(y) ∧ physical_object_n(z) → from_p(x, z)
  - ∀x y. part_of_p(x, y) ∧ physical_object_n(x) ∧ physical_object_n(y) → in_p(x, y)
  - ∀e x y. have_v(e) ∧ Subj(e, x) ∧ Obj(e, y) → of_p(y, x)
  - ∀e x y. have_v(e) ∧ Subj(e, x) ∧ Obj(e, y) → with_p(x, y)
  - ∀x y. friends_with_p(x, y) → friend_n(x) ∧ friend_of(x, y)
  - ∀x y. friend_of(x, y) → friends_with_p(x, y)
