# The scene reading: both sentences describe one picture, as the annotators of SICK and SNLI assumed.
# None of what follows is valid. docs/semantics.md explains the format.

conventions: [one_scene, timeless, participles_as_verbs]

# Every word is taken at face value.
classes:
  adjective: intersective
  adverb: manner
  verb: extensional, distributive, distributive_object, omissible
  preposition: restrictive

definitions:
  some: λN M S. ∃x. N(x) ∧ M(x) ∧ S(x)
  certain: some
  specific: some
  bare: some
  the: [{meaning: some, assumes: '"{word} {host}" is any {host}'}]
  none: λN M S. ¬some(N, M, S)
  each: λN M S. ∀x. N(x) ∧ M(x) → S(x)
  all_the: λN M S. some(N, M, S) ∧ each(N, M, S)
  every: [{meaning: all_the, assumes: '"all" implies "some", of {host}'}]
  someones: λy N. some(λx. N(x) ∧ of_p(x, y))
  named: lift
  is: λO x. O(anything, λy. x = y)
  jointly: λQ O M S. Q(M, S) ∧ O(M, S)
  past: anything
  present: anything
  future: anything
  ongoing: anything
  earlier: anything
  plural: anything
  divided: anything
  typical: anything
  bearer: λe. anything
  meanwhile: λV x e. does(V, x)
  theme: λe y. Obj(e, y)
  alone: anything
  holds: λP x K. P(x) ∧ K(x)
  link: λx y. relation(x, y)
  owned: λx y. of_p(x, y)
  lacks: λO x. ¬O(anything, λy. having_p(x, y))
  person: λx. someone_n(x)

rules:
  - {category: S/NP, meaning: 'λQ. Q(anything, anything)'}
  - {category: ['S/S[ng]', 'S/S[pss]', 'S/S[adj]'], meaning: λB. B(anything)}
  - {category: (VP|VP)/VP, class: '-[to] -+to', meaning: 'λA V Q K. Q(anything, λx. V(lift(x), K) ∧ does(A, x))'}
  - {category: (VP|VP)/VP, host: =use, meaning: 'λA V Q K. Q(anything, λx. V(lift(x), K) ∧ does(A, x))'}
  - {category: (S|S)/VP, meaning: 'λA B K. B(K) ∧ ∃x. does(A, x)'}
  - {category: ['(X\X)/VP[ng]', '(X\X)/VP[pss]', '(X\X)/VP[adj]'], meaning: λV. attach(does(V))}
  - {category: (NP\NP)/NP, meaning: 'λO Q M S. Q(λx. is(O, x) ∧ M(x), S)'}
  - {category: (X|X)/NP, meaning: 'λO. attach(λe. O(anything, λy. at_p(e, y)))'}
  - {category: NP/VP, meaning: 'λV M S. ∃x. V(lift(x), λe. M(e) ∧ S(e))'}

words:
  - {category: NP/N, words: 'this, that, these, those, another, my, your, his, her, its, our, their', meaning: the}
  - category: NP/N
    phrases: >-
      a few, few, several, a couple of, a number of, many, much, a lot of, lots of, plenty of, numerous,
      one, one of the, some of the
    meaning: some
    assumes: any number of {host} is as good as another
  - {category: NP/N, phrases: 'not many, not much, not a lot of, hardly any', meaning: none}
  - {category: NP/N, phrases: 'both, both the, both of the, a pair of', meaning: 'λN. counted(λx. 2_q(x), N)'}
  - {category: NP/N, phrases: '<number>, <number> of the', meaning: counted(λx. at_least(x))}
  - {category: N/N, phrases: '<number>', meaning: λN x. at_least(x) ∧ N(x)}
  # "A group of dogs" is the dogs, and "a piece of wood" is wood.
  - category: N
    words: group, crowd, cluster, herd, flock, pack, bunch, lot, couple, piece, slice, chunk, bit, body, kind, type, sort
    before: of
    meaning: anything
    assumes: a {word} of things is those things
  - {category: N, words: pair, before: of, meaning: λx. 2_q(x)}
  - category: (NP\NP)/NP
    words: of
    after: group, crowd, cluster, herd, flock, pack, team, bunch, lot, couple, pair, piece, slice, chunk, bit, body, clove, kind, type, sort
    meaning: λO Q M S. Q(λx. is(O, x) ∧ M(x), S)
    assumes: a {host} of {object} is {object}
  - {category: (NP\NP)/NP, words: of, previous: quantity, meaning: 'λO Q M S. Q(λx. is(O, x) ∧ M(x), S)'}
  - {category: (NP\NP)/NP, words: of, meaning: 'λO Q M S. Q(λx. linked(O, x) ∧ M(x), S)'}
  - {category: NP, phrases: 'each other, one another', meaning: some(anything)}
  - {category: NP, tags: 'JJ, VBN', meaning: some(λx. adjective(x))}
  - {category: NP, tags: 'PRP, DT', meaning: some(anything), assumes: 'a pronoun beside {host} stands for anything'}
  - {category: NP, tags: '-EX -XX', meaning: some(λx. noun(x))}
  - {category: N, words: 'one', meaning: anything}
  - {category: N, words: 'someone, somebody', meaning: person}
  - {category: N, tags: 'NN, NNS', class: '-=thing -=something', meaning: λx. noun(x)}

  # "Blue colored", "dyed blue" and "looks blue" all say "blue".
  - {category: X|X, words: 'color, colour', tags: 'VBN, JJ', meaning: λA. A}
  - {category: 'VP[pss]', words: 'color, colour', previous: 'JJ, NN, RB', next: -IN, meaning: be(anything)}
  - {category: X|X, words: 'dye, paint', tags: 'VBN, JJ', previous: JJ, meaning: λA. A}
  - {category: X|X, words: 'dye, paint', tags: 'VBN, JJ', next: JJ, meaning: λA. A}
  - {category: 'VP[pss]/VP[adj]', words: 'color, colour, dye, paint', meaning: λV. V, assumes: 'to {word} a thing {object} only gives it that colour'}
  - {category: 'VP/VP[adj]', words: 'look, seem, appear', meaning: pass, assumes: 'to {word} {object} is to be so'}
  - {category: N/N, tags: VBG, meaning: 'λN x. N(x) ∧ ∃e. verb(e) ∧ Subj(e, x)'}
  - {category: N/N, tags: VBN, meaning: 'λN x. N(x) ∧ ∃e. verb(e) ∧ Obj(e, x)'}
  - {category: N/N, tags: -XX, meaning: λN x. adjective(x) ∧ N(x), assumes: 'a {word} {host} is a {host}, and is {word}'}
  - {category: 'VP[adj]', tags: -XX, meaning: be(λx. adjective(x))}
  - {category: 'VP[adj]/PP', meaning: λP. be(λx. adjective(x) ∧ P(x))}
  - {category: '(S\NP[thr])/NP', meaning: 'λO Q K. O(K, anything)'}
  - {category: '((S\NP[thr])/PP)/NP', meaning: 'λO P Q K. O(λx. P(x) ∧ K(x), anything)'}
  - {category: VP/NP, words: be, meaning: λO. be(is(O))}
  - {category: VP, words: be, meaning: 'λQ K. Q(anything, K)'}
  - {category: 'VP[pss]/(PP/NP)', meaning: 'λP. borne(λe x. P(lift(x), e))'}
  - {category: 'VP[pss]/VP[adj]', meaning: 'λV. borne(λe x. Obj(e, x) ∧ does(V, x))'}
  - {category: 'VP[pss]/NP', meaning: 'λO. borne(λe x. O(anything, λy. Obj(e, y)) ∧ to_p(e, x))'}
  - {category: VP/NP, class: '-[pss] -[adj] -XX -RB -IN', meaning: 'λO Q K. Q(anything, λx. O(anything, λy. act(λe z. Obj(e, y), lift(x), K)))'}
  - {category: (VP/NP)/NP, meaning: 'λR O. act(λe x. R(anything, λz. to_p(e, z)) ∧ O(anything, λy. Obj(e, y)))'}
  - {category: ['VP/VP[adj]', 'VP/VP[ng]', 'VP/VP[pss]'], class: 'VB -=be -=get, VBD -=be -=get, VBG -=be -=get, VBN -=be -=get, VBP -=be -=get, VBZ -=be -=get', meaning: 'λV. act(λe x. does(V, x))'}
  - {category: (VP/VP)/NP, meaning: 'λO V. act(λe x. O(anything, λy. Obj(e, y) ∧ does(V, y)))'}

  - {category: (X|X)/S, words: 'while, as, whilst, when', meaning: λA. scope(λp. p ∧ A(anything))}
  - {category: (VP|VP)/VP, words: 'while, whilst, after, by, when', meaning: 'λA V Q K. Q(anything, λx. V(lift(x), K) ∧ does(A, x))'}
  - {category: (X|X)/VP, class: 'IN -=without', meaning: λV. attach(does(V))}
  - {category: PP/VP, meaning: does}
  # Told of a man with a hat and of a man without one, annotators think of two.
  - {category: (X|X)/NP, words: without, meaning: λO. attach(lacks(O))}
  - {category: (X|X)/N, phrases: with no, meaning: λN. attach(lacks(some(N)))}
  - {category: PP/NP, words: without, meaning: lacks}
  - {category: (X|X)/NP, class: 'IN -=than, TO, RP, RB', host: '-[pss]', meaning: λO. attach(linked(O))}
  - {category: (X|X)/NP, class: 'IN -=than', meaning: λO. attach(linked(O))}
  - {category: (X|X)/PP, meaning: λP. attach(λx. adverb(x) ∧ P(x))}
  - {category: X|X, words: 'almost, nearly, hardly, allegedly, nowhere', meaning: scope(opaque)}
  - {category: X|X, words: 'very, really, extremely, quite, rather, fairly, pretty, so, highly, also, too, indeed, all, each, then', meaning: λA. A}
  - {category: X|X, words: 'up, down', tags: RP, host: '=cut, =chop, =slice, =dice, =tear, =mix, =stir, =eat, =clean, =fill, =wrap', meaning: λA. A, assumes: 'to {host} something {word} is to {host} it'}
  - {category: X|X, tags: 'JJ, NN, NNS, NNP, VBN, VBG, CD', meaning: attach(λx. adjective(x))}
  - {category: X|X, class: 'RB -=not -=never -=neither -=either -=no_longer, RP, IN, RBR', meaning: attach(λe. adverb(e))}

# The lemma A stands for any lemma: A_p is any preposition.
axioms:
  # It does not matter what a prepositional phrase hangs on.
  - ∀x y z. A_p(z, y) → A_p(x, y)
  # What is done to a part or a container is done to the whole or the contents.
  - ∀e x y. Obj(e, x) ∧ of_p(x, y) → Obj(e, y)
  - ∀e x y. A_p(e, x) ∧ of_p(x, y) → A_p(e, y)
  # One verb takes an object where another takes a preposition: to watch, and to look at.
  - ∀e x. Obj(e, x) → at_p(e, x)
  - ∀e x. Obj(e, x) → to_p(e, x)
  - ∀e x. at_p(e, x) → Obj(e, x)
  - ∀e x. A_p(e, x) → A_r(e) ∧ Obj(e, x)  # the fence is jumped over
  - ∀e x. A_r(e) ∧ Obj(e, x) → A_p(e, x)
  # What is done with someone is also done by them.
  - ∀e x. with_p(e, x) → Subj(e, x)
  # Every participant is someone.
  - ∀e x. Subj(e, x) → someone_n(x)
  - ∀e x. Obj(e, x) → someone_n(x)
  - ∀e x. A_p(e, x) → someone_n(x)
  - ∀x. someone_n(x) → person_n(x)
  # A noun and a modifier of one lemma are alike, and a wall of bricks is a brick wall.
  - ∀x. A_n(x) → A_a(x)
  - ∀x. A_a(x) → A_n(x)
  - ∀x y. A_n(y) ∧ of_p(x, y) → A_a(x)
  - ∀x y. A_a(y) ∧ of_p(x, y) → A_a(x)
  - ∀x y. A_n(y) ∧ for_p(x, y) → A_a(x)
  - ∀x y. A_n(y) ∧ with_p(x, y) → A_a(x)
  - ∀x y. A_a(y) ∧ with_p(x, y) → A_a(x)
  - ∀e x y. A_n(y) ∧ in_p(e, y) ∧ Obj(e, x) → A_a(x)
  - ∀e x y. A_n(y) ∧ of_p(e, y) ∧ Obj(e, x) → A_a(x)
  - ∀e x y. A_n(y) ∧ for_p(e, y) ∧ Obj(e, x) → A_a(x)
  - ∀e x y. A_n(y) ∧ Subj(e, x) ∧ Obj(e, y) → A_a(x)  # a chess player
  - ∀x. A_a(x) → ∃y. A_n(y) ∧ of_p(x, y)
  - ∀x. A_a(x) → ∃y. A_n(y) ∧ for_p(x, y)
  - ∀x. A_a(x) → ∃y. A_n(y) ∧ with_p(x, y)
  # A broken vase is a vase that is broken, and a sleeping dog is a dog that sleeps.
  - ∀e x. A_v(e) ∧ Obj(e, x) → A_a(x)
  - ∀e x. A_v(e) ∧ Subj(e, x) → A_a(x)
  - ∀x. A_a(x) → ∃e. A_v(e) ∧ Obj(e, x)
  - ∀x. A_a(x) → ∃e. A_v(e) ∧ Subj(e, x)
  # To remove the peel of something is to peel it, and to spray it with water is to water it.
  - ∀e x y. A_n(x) ∧ Obj(e, x) ∧ of_p(x, y) → A_v(e)
  - ∀e x. A_n(x) ∧ with_p(e, x) → A_v(e)
  - ∀e x. A_n(x) ∧ on_p(e, x) → A_v(e)
  # Prepositions
  - ∀x y. into_p(x, y) → in_p(x, y)
  - ∀x y. in_p(x, y) → into_p(x, y)
  - ∀x y. onto_p(x, y) → on_p(x, y)
  - ∀x y. on_p(x, y) → onto_p(x, y)
  - ∀x y. inside_p(x, y) → in_p(x, y)
  - ∀x y. through_p(x, y) → in_p(x, y)
  - ∀x y. in_p(x, y) → through_p(x, y)
  - ∀x y. through_p(x, y) → on_p(x, y)
  - ∀x y. on_p(x, y) → in_p(x, y)
  - ∀x y. in_p(x, y) → on_p(x, y)
  - ∀x y. at_p(x, y) → in_p(x, y)
  - ∀x y. in_p(x, y) → at_p(x, y)
  - ∀x y. across_p(x, y) → on_p(x, y)
  - ∀x y. along_p(x, y) → on_p(x, y)
  - ∀x y. next_to_p(x, y) → near_p(x, y)
  - ∀x y. near_p(x, y) → next_to_p(x, y)
  - ∀x y. beside_p(x, y) → near_p(x, y)
  - ∀x y. beside_p(x, y) → next_to_p(x, y)
  - ∀x y. next_to_p(x, y) → beside_p(x, y)
  - ∀x y. close_to_p(x, y) → near_p(x, y)
  - ∀x y. near_p(x, y) → close_to_p(x, y)
  - ∀x y. by_p(x, y) → near_p(x, y)
  - ∀x y. near_p(x, y) → by_p(x, y)
  - ∀x y. in_p(x, y) → by_p(x, y)
  - ∀x y. at_p(x, y) → near_p(x, y)
  - ∀x y. with_p(x, y) → in_p(x, y)
  - ∀x y. into_p(x, y) → to_p(x, y)
  - ∀x y. across_p(x, y) → through_p(x, y)
  - ∀x y. across_p(x, y) → along_p(x, y)
  - ∀x y. in_front_of_p(x, y) → near_p(x, y)
  - ∀x y. against_p(x, y) → near_p(x, y)
  - ∀e y. A_r(e) ∧ of_p(e, y) → A_p(e, y)  # "off of", "outside of"
  - ∀x y. at_p(x, y) → on_p(x, y)
  - ∀x y. upon_p(x, y) → on_p(x, y)
  - ∀x y. beneath_p(x, y) → under_p(x, y)
  - ∀x y. underneath_p(x, y) → under_p(x, y)
  - ∀x y. toward_p(x, y) → towards_p(x, y)
  - ∀x y. towards_p(x, y) → toward_p(x, y)
  - ∀x y. off_p(x, y) → from_p(x, y)
  - ∀x y. on_top_of_p(x, y) → on_p(x, y)
  - ∀x y. on_p(x, y) → on_top_of_p(x, y)

# These link content words, so only a system that has knowledge of words uses them.
word_axioms:
  - ∀e x y. cover_v(e) ∧ Obj(e, x) ∧ Subj(e, y) ∧ A_n(y) → A_a(x)
  - ∀e x y. have_v(e) ∧ Subj(e, x) ∧ Obj(e, y) ∧ A_a(y) → A_a(x)
  - ∀x. A_a(x) → ∃e y. make_v(e) ∧ Obj(e, x) ∧ of_p(e, y) ∧ A_n(y)
  - ∀e x y. cover_v(e) ∧ Obj(e, x) ∧ Subj(e, y) ∧ A_a(y) → A_a(x)
  - ∀e x y. wear_v(e) ∧ Subj(e, x) ∧ Obj(e, y) → in_p(x, y)
  - ∀e x y. wear_v(e) ∧ Subj(e, x) ∧ Obj(e, y) → with_p(x, y)
  - ∀e x y. have_v(e) ∧ Subj(e, x) ∧ Obj(e, y) → with_p(x, y)
  - ∀e x y. use_v(e) ∧ Subj(e, x) ∧ Obj(e, y) → with_p(x, y)
  - ∀e x y. hold_v(e) ∧ Subj(e, x) ∧ Obj(e, y) → with_p(x, y)
  - ∀e x y. carry_v(e) ∧ Subj(e, x) ∧ Obj(e, y) → with_p(x, y)
  - ∀x y. in_p(x, y) → ∃e. wear_v(e) ∧ Subj(e, x) ∧ Obj(e, y)
  - ∀x y. with_p(x, y) → ∃e. wear_v(e) ∧ Subj(e, x) ∧ Obj(e, y)
  - ∀x y. with_p(x, y) → ∃e. have_v(e) ∧ Subj(e, x) ∧ Obj(e, y)
  - ∀e x y. Subj(e, x) ∧ with_p(e, y) → ∃f. use_v(f) ∧ Subj(f, x) ∧ Obj(f, y)
  - ∀x y. in_p(x, y) → ∃e. dress_v(e) ∧ Obj(e, x) ∧ in_p(e, y)
  # To jump is to take a jump, and the jump that is taken is the jumping itself.
  - ∀e. A_v(e) → take_v(e) ∧ Obj(e, e) ∧ A_n(e)
  - ∀e. A_v(e) → make_v(e) ∧ Obj(e, e) ∧ A_n(e)
  - ∀e. A_v(e) → do_v(e) ∧ Obj(e, e) ∧ A_n(e)
  - ∀e. A_v(e) → perform_v(e) ∧ Obj(e, e) ∧ A_n(e)
  - ∀e x. take_v(e) ∧ Obj(e, x) ∧ A_n(x) → A_v(e)
  - ∀e x. make_v(e) ∧ Obj(e, x) ∧ A_n(x) → A_v(e)
  - ∀e x. do_v(e) ∧ Obj(e, x) ∧ A_n(x) → A_v(e)
  - ∀e x. perform_v(e) ∧ Obj(e, x) ∧ A_n(x) → A_v(e)

# Opposites that do not contradict each other within a scene: told of a black dog and of a white
# one, or of a man who sits and of one who stands, annotators think of two.
compatible: [black, white, dark, light, big, large, huge, little, small, tiny, tall, short, long,
             young, old, elderly, new, male, female, sit, stand, lie]
