# Semantic templates. docs/semantics.md explains the format. The first entry that fits a word wins.
#
#   category   meaning takes               usual letters
#   N, PP      an entity                   N, P
#   NP         a restriction, then a scope Q (subject), O (object); M, S
#   S          a property of the event     A, B; K
#   VP = S\NP  a subject, then K           V

definitions:
  anything: λx. ⊤
  lift: λx M S. M(x) ∧ S(x)
  is: λO x. O(anything, λy. x = y)
  does: λV x. V(lift(x), anything)
  some: λN M S. ∃x. N(x) ∧ M(x) ∧ S(x)
  none: λN M S. ¬some(N, M, S)
  each: λN M S. ∀x. N(x) ∧ M(x) → S(x)
  all_the: {strict: 'λN M S. some(N, M, anything) ∧ each(N, M, S)', scene: 'λN M S. some(N, M, S) ∧ each(N, M, S)'}
  any: λN M S. ∃x. Any(N(x) ∧ M(x), S(x))
  counted: λP N. some(λx. P(x) ∧ N(x))
  both: λV W Q K. Q(anything, λx. V(lift(x), K) ∧ W(lift(x), K))
  either: λV W Q K. Q(anything, λx. V(lift(x), K) ∨ W(lift(x), K))
  one_object: λJ V W O Q K. Q(anything, λx. O(anything, λy. J(V(lift(y)), W(lift(y)), lift(x), K)))
  event: λe. verb(e) ∧ tense(e) ∧ aspect(e)
  act: λP Q K. Q(anything, λx. ∃e. event(e) ∧ Subj(e, x) ∧ P(e, x) ∧ K(e))
  undergo: λP Q K. Q(anything, λx. ∃e. event(e) ∧ Obj(e, x) ∧ P(e, x) ∧ K(e))
  be: λP Q K. Q(anything, λx. holds(P, x, λe. tense(e) ∧ K(e)))
  linked: λO x. O(anything, λy. relation(x, y))
  time: λp. State(λx. p, it_c)
  veridical: λp. p ∧ operator(p)
  opaque: λp. operator(p)
  the: {strict: 'λN M S. ∃x. The(x, N(x) ∧ M(x)) ∧ S(x)', scene: some}
  every: {strict: each, scene: all_the}
  holds: {strict: 'λP x K. P(x) ∧ K(State(P, x))', scene: λP x K. P(x) ∧ K(x)}
  person: {strict: λx. person_n(x), scene: λx. someone_n(x)}
  owned: {strict: 'λx y. Of(x, y)', scene: 'λx y. of_p(x, y)'}
  past: {strict: λe. Past(e), scene: anything}
  present: {strict: λe. Present(e), scene: anything}
  future: {strict: λe. Future(e), scene: anything}
  complete: {strict: λe. Complete(e), scene: anything}
  plural: {strict: λx. Plural(x), scene: anything}

# Under strict, what these say of "Dana and Omar" is not said of each.
collective: >-
  couple_n, pair_n, duo_n, trio_n, team_n, family_n, majority_n, between_p, outnumber_v, outweigh_v,
  surround_v, encircle_v, share_v, exchange_v, swap_v, constitute_v, total_v, total_n, combined_a
# The same, unless another party is named: they met, but each met Lena.
reciprocal: >-
  meet_v, collide_v, gather_v, assemble_v, merge_v, unite_v, separate_v, part_v, marry_v, divorce_v,
  kiss_v, hug_v, embrace_v, quarrel_v, cooperate_v, collaborate_v, correspond_v, differ_v, match_v,
  overlap_v, intersect_v, coincide_v, similar_a, alike_a, identical_a, different_a, equal_a, parallel_a,
  adjacent_a, related_a, compatible_a, incompatible_a

# A modifier X|X either attaches a property to its host or takes scope over it.
hosts:
  - category: S
    attach: λP B K. B(λe. P(e) ∧ K(e))
    scope: λF B K. F(B(K))
  - category: VP
    attach: λP V Q K. V(Q, λe. P(e) ∧ K(e))
    scope: λF V Q K. Q(anything, λx. F(V(lift(x), K)))
  - category: NP
    attach: λP Q M S. Q(λx. P(x) ∧ M(x), S)
    scope: λF Q M S. F(Q(M, S))
  - category: [N, PP]
    attach: λP N x. N(x) ∧ P(x)
    scope: λF N x. F(N(x))
  - category: N/N
    attach: λP A N x. A(N, x) ∧ P(x)
    scope: λF A N x. N(x) ∧ F(A(anything, x))

# Unary rules, written as result/source. The last step makes the whole sentence an S.
rules:
  - {category: 'S/S[dcl]', meaning: λB. B(anything)}
  - {category: S/NP, scene: 'λQ. Q(anything, anything)'}
  - {category: ['S/S[ng]', 'S/S[pss]', 'S/S[adj]'], scene: λB. B(anything)}
  - category: NP/N
    strict: λN M S. ∃x. N(x) ∧ M(x) ∧ Bare(λy. N(y) ∧ M(y), x, S(x))
    scene: some
  - {category: VP/VP, meaning: λV. V}
  - category: (VP|VP)/VP[to]
    meaning: λA V Q K. Q(anything, λx. V(lift(x), λe. Content(e, does(A, x)) ∧ K(e)))
  - {category: (VP|VP)/VP, meaning: 'λA V Q K. Q(anything, λx. V(lift(x), K) ∧ does(A, x))'}
  - {category: (S|S)/VP, strict: 'λA B K. B(λe. Content(e, ∃x. does(A, x)) ∧ K(e))', scene: 'λA B K. B(K) ∧ ∃x. does(A, x)'}
  - {category: '(X\X)/VP[to]', meaning: 'λV. attach(λx. Content(x, does(V, x)))'}
  - {category: ['(X\X)/VP', '(X\X)/(S/NP)'], meaning: λV. attach(does(V))}
  - {category: (NP\NP)/NP, meaning: 'λO Q M S. Q(λx. is(O, x) ∧ M(x), S)'}
  - {category: (X|X)/NP, meaning: 'λO. attach(λe. O(anything, λy. at_p(e, y)))'}
  - category: NP/VP
    strict: λV M S. ∃x. Content(x, ∃y. does(V, y)) ∧ M(x) ∧ S(x)
    scene: λV M S. ∃x. V(lift(x), λe. M(e) ∧ S(e))

words:
  # Determiners and quantities
  - {category: NP/N, words: 'a, an, some', meaning: some}
  - {category: NP/N, words: 'the', meaning: the}
  - {category: NP/N, words: 'this, that, these, those', strict: 'λN. the(λx. N(x) ∧ adjective(x))', scene: some}
  - {category: NP/N, words: 'no', meaning: none}
  - {category: NP/N, words: 'every, each, all', meaning: every}
  - {category: NP/N, words: 'any, either', meaning: any}
  - {category: NP/N, words: neither, meaning: 'λN M S. some(N, M, anything) ∧ none(N, M, S)'}
  - {category: NP/N, words: both, meaning: 'λN M S. counted(λx. 2_q(x), N, M, S) ∧ each(N, M, S)'}
  - {category: NP/N, words: another, strict: counted(λx. other_a(x)), scene: some}
  - {category: NP/N, words: 'my, your, his, her, its, our, their', scene: some}
  - {category: NP/N, words: his, strict: 'λN M S. ∃y. The(y, he_pro(y)) ∧ the(λx. N(x) ∧ owned(x, y), M, S)'}
  - {category: NP/N, words: her, strict: 'λN M S. ∃y. The(y, she_pro(y)) ∧ the(λx. N(x) ∧ owned(x, y), M, S)'}
  - {category: NP/N, words: its, strict: 'λN M S. ∃y. The(y, it_pro(y)) ∧ the(λx. N(x) ∧ owned(x, y), M, S)'}
  - {category: NP/N, words: 'my, your, our, their', strict: 'λN. the(λx. N(x) ∧ owned(x, name))'}
  - {category: NP/N, phrases: 'all the, all of the, each of the, every one of the', meaning: all_the}
  - {category: NP/N, phrases: 'none of the, neither of the', meaning: 'λN M S. some(N, M, anything) ∧ none(N, M, S)'}
  - {category: NP/N, phrases: 'both the, both of the', meaning: 'λN M S. counted(λx. 2_q(x), N, M, S) ∧ each(N, M, S)'}
  - {category: NP/N, phrases: 'one of the, some of the, one or more, at least one, a single, at least one of the', meaning: some}
  - {category: NP/N, phrases: 'any of the', meaning: any}
  - {category: NP/N, phrases: 'not every, not all, not all the, not all of the', meaning: 'λN M S. ¬each(N, M, S)'}
  - {category: NP/N, phrases: 'not a, not one, not a single, zero, 0', meaning: none}
  - category: NP/N
    phrases: a few, several, at least a few, a couple of, a number of, several of the, a few of the
    strict: counted(λx. several_a(x) ∧ 2_q(x))
    scene: some
  - category: NP/N
    phrases: many, much, a lot of, lots of, plenty of, numerous, many of the
    strict: counted(λx. many_a(x))
    scene: some
  - category: NP/N
    phrases: few, not many, not much, not a lot of, very few, few of the, hardly any
    strict: λN M S. ¬counted(λx. many_a(x), N, M, S)
  - {category: NP/N, phrases: 'few', scene: some}
  - {category: NP/N, phrases: 'not many, not much, not a lot of, hardly any', scene: none}
  - {category: NP/N, phrases: 'most, most of the', meaning: 'λN M S. ∃x. most_m(λy. N(y) ∧ M(y), x) ∧ N(x) ∧ M(x) ∧ S(x)'}
  - {category: NP/N, phrases: 'at least <number>, at least <number> of the, <number> or more, no fewer than <number>, <number> of the', meaning: counted(λx. at_least(x))}
  - {category: NP/N, phrases: 'more than <number>, over <number>', meaning: counted(λx. more_than(x))}
  - category: NP/N
    phrases: at most <number>, no more than <number>, not more than <number>, up to <number>, <number> or fewer, at most <number> of the
    meaning: λN M S. ¬counted(λx. more_than(x), N, M, S)
  - {category: NP/N, phrases: 'fewer than <number>, less than <number>, under <number>', meaning: 'λN M S. ¬counted(λx. at_least(x), N, M, S)'}
  - category: NP/N
    phrases: exactly <number>, just <number>, only <number>, precisely <number>, exactly <number> of the, only <number> of the
    meaning: λN M S. counted(λx. at_least(x), N, M, S) ∧ ¬counted(λx. more_than(x), N, M, S)
  - {category: NP/N, phrases: 'fewer, less, little, half, half the, half of the', strict: 'λN M S. operator(some(N, M, S))'}
  # A numeral that measures or labels is exact: at five o'clock is not also at three.
  - category: N/N
    phrases: <number>
    before: >-
      o'clock, am, pm, a.m., p.m., second, minute, hour, day, week, month, year, century, percent, %,
      degree, metre, meter, kilometre, kilometer, km, mile, foot, inch, kilo, kilogram, gram, pound,
      litre, liter, dollar, euro, cent, january, february, march, april, may, june, july, august,
      september, october, november, december
    meaning: λN x. adjective(x) ∧ N(x)
  - {category: N/N, phrases: '<number>', meaning: λN x. at_least(x) ∧ N(x)}
  - {category: NP/N, meaning: 'λN M S. operator(some(N, M, S))'}
  - {category: (NP/N)\NP, meaning: 'λO N M S. O(anything, λy. the(λx. N(x) ∧ owned(x, y), M, S))'}
  - {category: NP\NP, tags: POS, meaning: 'λQ M S. Q(anything, λy. ∃x. of_p(x, y) ∧ M(x) ∧ S(x))'}
  - {category: NP/NP, words: only, meaning: 'λQ M S. Q(M, S) ∧ ∀x. S(x) → Q(M, λy. x = y)'}

  # "A group of dogs" is the dogs, and "a piece of wood" is wood.
  - {category: N, words: 'group, bunch, lot, couple, piece, bit, kind, type, sort', before: of, scene: anything}
  - {category: N, words: pair, before: of, scene: λx. 2_q(x)}
  - category: (NP\NP)/NP
    words: of
    after: group, crowd, herd, flock, pack, team, bunch, lot, couple, pair, piece, slice, chunk, bit, clove, kind, type, sort
    scene: λO Q M S. Q(λx. is(O, x) ∧ M(x), S)

  # Names, pronouns and nouns
  - {category: ['NP[thr]', 'NP[expl]'], meaning: lift(it_c)}
  - {category: NP, phrases: 'each other, one another', scene: some(anything)}
  - {category: NP, phrases: 'someone, somebody', meaning: some(person)}
  - {category: NP, phrases: 'nobody, no one, no-one, noone', meaning: none(person)}
  - {category: NP, phrases: 'everyone, everybody', meaning: every(person)}
  - {category: NP, phrases: 'anyone, anybody', meaning: any(person)}
  - {category: NP, phrases: something, meaning: some(anything)}
  - {category: NP, phrases: nothing, meaning: none(anything)}
  - {category: NP, phrases: everything, meaning: each(anything)}
  - {category: NP, phrases: anything, meaning: any(anything)}
  - category: [N, NP]
    words: >-
      nobody, no_one, nothing, none, neither, nowhere, few, less, fewer, little, all, both, each, every,
      everyone, everybody, everything, anyone, anybody, anything, any, zero, half
    strict: λM S. operator(some(anything, M, S))
  - {category: NP, words: 'he, she, it, they', strict: 'λM S. ∃x. The(x, pronoun(x)) ∧ M(x) ∧ S(x)'}
  - {category: NP, words: 'mine, yours, his, hers, ours, theirs', strict: 'some(λx. of_p(x, name))'}
  - {category: NP, tags: 'JJ, VBN', meaning: some(λx. adjective(x))}
  - {category: NP, tags: 'PRP, DT, EX', scene: some(anything)}
  - {category: NP, scene: some(λx. noun(x))}
  - {category: NP, tags: 'NNP, NNPS', meaning: 'λM S. Named(name) ∧ lift(name, M, S)'}
  - {category: NP, tags: 'PRP, DT, EX', meaning: lift(name)}
  - {category: NP/(S|NP), words: 'whoever, whatever, whichever', meaning: λV. each(does(V))}
  - {category: NP/(S|NP), words: what, meaning: λV. the(does(V))}
  - {category: NP/NP, phrases: 'none other than, the same person as, the very same person as', meaning: λQ. Q}
  - {category: VP, phrases: 'be the same person, be one and the same, be one and the same person', meaning: 'λQ K. ∃y. Q(anything, λx. x = y)'}
  - {category: NP, meaning: some(λx. noun(x))}
  - {category: N, words: 'someone, somebody', meaning: person}
  - {category: N, words: 'something', meaning: anything}
  - {category: N, words: 'thing, one', scene: anything}
  - {category: N, tags: JJ, after: 'and, or, but, be', meaning: λx. adjective(x)}
  - {category: N, meaning: λx. noun(x) ∧ plurality(x)}
  - {category: N/PP, meaning: λP x. noun(x) ∧ P(x)}
  - {category: [N/S, 'N/S[em]'], meaning: 'λB x. noun(x) ∧ Content(x, B(anything))'}
  - {category: N/VP, meaning: 'λV x. noun(x) ∧ Content(x, ∃y. does(V, y))'}

  # Negation and the words that open a coordination
  - {category: X|X, words: not, after: 'may, might, must, should, ought, shall, need', meaning: scope(opaque)}
  - {category: X|X, words: not, before: 'only, just, necessarily, always, yet', meaning: scope(opaque)}
  - {category: X|X, words: "not, n't, never, neither", meaning: scope(λp. ¬p)}
  - {category: X|X, words: no_longer, meaning: scope(λp. ¬p ∧ operator(p))}
  - {category: X|X, words: 'either, both, not_only', meaning: λA. A}
  - {category: [S/S, VP/VP], words: 'then, and, but, so, therefore, thus, hence', tags: 'RB, CC, IN', meaning: λA. A}

  # Adjectives
  - category: N/N
    words: >-
      former, ex, one-time, erstwhile, past, previous, future, prospective, would-be, aspiring, potential,
      possible, probable, likely, unlikely, impossible, alleged, supposed, suspected, presumed, purported,
      putative, reputed, so-called, self-proclaimed, apparent, ostensible, seeming, fake, false, faux,
      counterfeit, forged, phony, bogus, sham, mock, pretend, imitation, artificial, synthetic, simulated,
      virtual, imaginary, fictional, fictitious, mythical, hypothetical, toy, model, replica, stuffed,
      wannabe, retired, deposed, failed, attempted, planned, proposed, expected, intended, cancelled,
      canceled, rumored, rumoured, accused, claimed, assumed, professed, self-styled, self-described, soi-disant,
      nominal, titular, dubious, doubtful, questionable, spurious, fraudulent, feigned, pretended, sometime,
      soon-to-be, budding, incoming, designated, predicted, projected, promised, imagined,
      aborted, abortive, defunct, dummy, ersatz, make-believe, notional, theoretical, honorary, deputy, vice, trainee, non, pseudo, quasi, near, almost, half, no, fewer, less
    strict: λN x. modifier(N, x)
  - {category: N/N, tags: 'JJS, JJR', strict: 'λN x. N(x) ∧ ranked_o(modifier(N, x))'}
  - category: N/N
    words: >-
      first, second, third, last, next, only, same, main, good, bad, great, poor, excellent, terrible, fine,
      skilful, skillful, skilled, competent, incompetent, talented, gifted, experienced, clever, leading,
      top, professional, amateur, typical, perfect, avid, keen, frequent, occasional, fast, slow, few, most,
      senior, junior, chief, principal, careful, careless, brilliant, mediocre, lousy, awful, superb,
      outstanding, successful, accomplished, seasoned, expert, novice, prolific, regular, habitual, loyal
    strict: λN x. N(x) ∧ modifier(N, x)
  - category: N/N
    words: big, large, huge, giant, enormous, small, little, tiny, tall, short, long, heavy, wide, narrow, high, low, cheap, expensive
    strict: λN x. Graded(adjective(x)) ∧ N(x)
  - {category: N/N, tags: VBG, scene: 'λN x. N(x) ∧ ∃e. verb(e) ∧ Subj(e, x)'}
  - {category: N/N, tags: VBN, scene: 'λN x. N(x) ∧ ∃e. verb(e) ∧ Obj(e, x)'}
  - {category: N/N, meaning: λN x. adjective(x) ∧ N(x)}
  - category: VP[adj]/NP
    phrases: <JJR> than, <RBR> than, more <JJ> than
    meaning: λO Q K. Q(anything, λx. O(anything, λy. holds(λz. comparative(z, y), x, K)))
  - category: VP[adj]/NP
    phrases: less <JJ> than
    meaning: λO Q K. Q(anything, λx. O(anything, λy. holds(λz. comparative(y, z), x, K)))
  - category: VP[adj]/NP
    phrases: as <JJ> as, as <RB> as, at least as <JJ> as
    meaning: λO Q K. Q(anything, λx. O(anything, λy. holds(λz. equative(z, y), x, K)))
  - category: VP[adj]/NP
    phrases: exactly as <JJ> as, just as <JJ> as
    meaning: λO Q K. Q(anything, λx. O(anything, λy. holds(λz. equative(z, y) ∧ equative(y, z), x, K)))
  - category: (VP\VP)/NP
    phrases: <JJR> than, <RBR> than, more <RB> than
    meaning: λO V Q K. Q(anything, λx. V(lift(x), K) ∧ O(anything, λy. comparative(State(does(V), x), State(does(V), y))))
  - {category: 'VP[adj]/VP', words: 'busy, glad, happy, sorry', meaning: 'λV. be(λx. adjective(x) ∧ operator(does(V, x)))'}
  - {category: 'VP[adj]', tags: 'JJR, JJS', meaning: 'be(λx. ranked_o(adjective(x)))'}
  - {category: 'VP[adj]', meaning: be(λx. adjective(x))}
  - {category: 'VP[adj]/PP', strict: 'λP. be(λx. modifier(P, x))', scene: λP. be(λx. adjective(x) ∧ P(x))}
  - {category: 'VP[adj]/NP', meaning: λO. be(linked(O))}
  - {category: 'VP[adj]/VP[to]', meaning: 'λV. be(λx. operator(does(V, x)))'}
  - {category: 'VP[adj]/S', meaning: 'λB. be(λx. modifier(λy. B(anything), x))'}

  # Auxiliaries and the copula
  - {category: VP/VP, words: 'will, shall', meaning: 'λV Q K. V(Q, λe. future(e) ∧ K(e))'}
  - {category: VP/VP, tags: MD, meaning: 'λV Q K. Q(anything, λx. operator(V(lift(x), K)))'}
  - {category: 'VP/VP[pt]', words: have, meaning: 'λV Q K. V(Q, λe. past(e) ∧ K(e))'}
  - {category: 'VP[to]/VP', words: to, meaning: λV. V}
  - {category: 'VP/VP[to]', words: 'manage, happen', meaning: 'λV Q K. V(Q, λe. tense(e) ∧ K(e))'}
  - {category: 'VP/VP[to]', words: 'fail, forget, neglect', meaning: 'λV Q K. Q(anything, λx. ¬V(lift(x), λe. tense(e) ∧ K(e)) ∧ operator(does(V, x)))'}
  - {category: 'VP/VP[to]', words: use, tags: VBD, meaning: 'λV Q K. V(Q, λe. past(e) ∧ K(e))'}
  - {category: 'VP/VP[to]', words: 'be, have', meaning: 'λV Q K. Q(anything, λx. operator(V(lift(x), K)))'}
  - {category: ['VP/VP[pss]'], words: get, meaning: 'λV Q K. V(Q, λe. tense(e) ∧ K(e))'}
  - {category: VP/VP, words: 'be, do', meaning: 'λV Q K. V(Q, λe. tense(e) ∧ K(e))'}
  - {category: '(S/VP[pt])/NP', words: have, meaning: 'λQ V K. V(Q, λe. past(e) ∧ K(e))'}
  - {category: (S/VP)/NP, words: 'be, do', meaning: 'λQ V K. V(Q, λe. tense(e) ∧ K(e))'}
  - category: (S\NP[thr])/NP
    meaning: λO Q K. O(λx. holds(anything, x, tense) ∧ K(x), anything)
  - {category: '((S\NP[thr])/PP)/NP', meaning: 'λO P Q K. O(λx. holds(P, x, tense) ∧ K(x), anything)'}
  - {category: '((S\NP[expl])/(NP\NP))/NP', meaning: 'λO R Q K. O(anything, λx. R(lift(x), anything, anything))'}
  - {category: VP/NP, words: be, meaning: λO. be(is(O))}
  - {category: VP/PP, words: be, meaning: be}
  - {category: (S\PP)/NP, words: be, meaning: 'λO P K. be(P, O, K)'}
  - {category: VP, words: be, meaning: 'λQ K. Q(anything, λx. holds(K, x, tense))'}
  - {category: '((S\NP)/S)/VP[adj]', before: 'true', meaning: λV B Q. B}
  - {category: '((S\NP)/S)/VP[adj]', before: 'false, untrue', meaning: λV B Q K. ¬B(K)}
  - {category: S/S, phrases: 'it is true that, it is the case that, it is a fact that', meaning: λB. B}
  - {category: S/S, phrases: 'it is false that, it is not true that, it is not the case that, it is untrue that', meaning: λB K. ¬B(K)}
  - {category: '((S\NP)/VP[to])/VP[adj]', meaning: 'λV W Q K. ∃x. V(lift(x), K) ∧ Content(x, ∃y. does(W, y))'}
  - {category: NP/S, words: that, meaning: 'λB M S. ∃x. Content(x, B(anything)) ∧ M(x) ∧ S(x)'}
  - {category: '((S\NP)/S)/VP[adj]', meaning: 'λV B Q K. ∃x. V(lift(x), K) ∧ Content(x, B(anything))'}
  - {category: 'S[em]/S', meaning: λB. B}
  - {category: 'S[qem]/(S|NP)', meaning: 'λV K. operator(∃x. does(V, x))'}
  - {category: 'S[qem]/S', meaning: λB K. operator(B(K))}

  # Verbs
  - {category: 'VP[pss]', meaning: undergo(λe x. ⊤)}
  - {category: 'VP[pss]/PP', meaning: λP. undergo(λe x. P(e))}
  - {category: 'VP[pss]/(PP/NP)', meaning: 'λP Q K. Q(anything, λx. ∃e. event(e) ∧ P(lift(x), e) ∧ K(e))'}
  - {category: 'VP[pss]/NP', meaning: 'λO Q K. Q(anything, λx. O(anything, λy. ∃e. event(e) ∧ Obj(e, y) ∧ to_p(e, x) ∧ K(e)))'}
  - {category: 'VP[pss]/VP[adj]', scene: 'λV. undergo(λe x. does(V, x))'}
  - {category: 'VP[pss]/VP', meaning: 'λV. undergo(λe x. Content(e, does(V, x)))'}
  - {category: 'VP[pss]/S', meaning: 'λB. undergo(λe x. Content(e, B(anything)))'}
  - {category: VP, words: 'rain, snow, hail, drizzle, thunder', meaning: λQ K. ∃e. event(e) ∧ K(e)}
  - {category: VP, meaning: act(λe x. ⊤)}
  - {category: VP/PP, meaning: λP. act(λe x. P(e))}
  - category: VP/NP
    words: >-
      want, need, seek, desire, crave, require, lack, owe, imagine, envisage, expect, await, anticipate,
      predict, forecast, promise, plan, propose, order, request, demand, prevent, avert, avoid, ban, forbid,
      prohibit, cancel, postpone, deny, risk, fake, feign, deserve, fear, dread, become, depict, portray
    strict: λO. act(λe x. Content(e, O(anything, λy. Obj(e, y))))
  - category: (VP/NP)/NP
    words: owe, promise, order, deny, refuse, offer, wish, guarantee, spare
    strict: λR O Q K. R(anything, λz. act(λe x. to_p(e, z) ∧ Content(e, O(anything, λy. Obj(e, y))), Q, K))
  - category: (VP/PP)/NP
    words: owe, promise, order, request, demand, expect, want, need, seek, require
    strict: λO P. act(λe x. P(e) ∧ Content(e, O(anything, λy. Obj(e, y))))
  - {category: VP/NP, meaning: 'λO Q K. Q(anything, λx. O(anything, λy. act(λe z. Obj(e, y), lift(x), K)))'}
  - {category: (VP/PP)/NP, meaning: 'λO P Q K. Q(anything, λx. O(anything, λy. act(λe z. Obj(e, y) ∧ P(e), lift(x), K)))'}
  - {category: (VP/NP)/PP, meaning: 'λP O Q K. Q(anything, λx. O(anything, λy. act(λe z. Obj(e, y) ∧ P(e), lift(x), K)))'}
  - {category: (VP/PP)/PP, meaning: λP R. act(λe x. P(e) ∧ R(e))}
  - category: (VP/NP)/NP
    meaning: λR O Q K. Q(anything, λx. R(anything, λz. O(anything, λy. act(λe w. Obj(e, y) ∧ to_p(e, z), lift(x), K))))
  - category: ['VP/S[em]', 'VP/S[dcl]']
    words: know, realise, realize, regret, discover, notice, remember, forget, learn, prove, see
    meaning: λB. act(λe x. Content(e, B(anything)) ∧ B(anything))
  - {category: VP/S, meaning: 'λB. act(λe x. Content(e, B(anything)))'}
  - {category: (VP/S)/NP, meaning: 'λO B Q K. O(anything, λy. act(λe x. Obj(e, y) ∧ Content(e, B(anything)), Q, K))'}
  - {category: ['VP/VP[adj]', 'VP/VP[ng]', 'VP/VP[pss]'], tags: 'VB, VBD, VBG, VBN, VBP, VBZ', scene: 'λV. act(λe x. does(V, x))'}
  - {category: VP/VP, tags: 'VB, VBD, VBG, VBN, VBP, VBZ', meaning: 'λV. act(λe x. Content(e, does(V, x)))'}
  - category: ['(VP/VP[b])/NP', '(VP/VP[ng])/NP', '(VP/VP[pss])/NP']
    words: see, hear, watch, notice, observe, make, get
    meaning: λO V Q K. Q(anything, λx. O(anything, λy. act(λe z. Obj(e, y) ∧ V(lift(y), λf. tense(f) ∧ of_p(e, f)), lift(x), K)))
  - category: ['(VP/VP[to])/NP', '(VP/VP[adj])/NP']
    words: persuade, convince, ask, tell, urge, force, order, invite, teach, remind, help, paint, dye, wipe
    strict: λO V Q K. Q(anything, λx. O(anything, λy. act(λe z. Obj(e, y) ∧ Content(e, does(V, y)), lift(x), K)))
  - category: (VP/VP)/NP
    strict: λO V. act(λe x. Content(e, O(anything, λy. does(V, y))))
    scene: λO V Q K. Q(anything, λx. O(anything, λy. act(λe z. Obj(e, y) ∧ does(V, y), lift(x), K)))

  # Relative clauses and subordinate clauses
  - {category: '(X\X)/(S|NP)', words: 'who, whom, which, that', meaning: λV. attach(does(V))}
  - {category: '((X\X)/(S|NP))/N', words: whose, meaning: 'λN V. attach(λy. V(some(λx. N(x) ∧ owned(x, y)), anything))'}
  - {category: '((NP\NP)/S)\((NP\NP)/NP)', meaning: 'λP B Q M S. Q(λx. B(λe. P(lift(x), lift(e), anything, anything)) ∧ M(x), S)'}
  - {category: '(NP\NP)/S', words: where, meaning: 'λB Q M S. Q(λx. B(λe. in_p(e, x)) ∧ M(x), S)'}
  - {category: (X|X)/S, words: 'if, whenever, provided, providing, as_soon_as', meaning: λA. scope(λp. A(anything) → p)}
  - {category: (X|X)/S, phrases: 'provided that, providing that, as long as, so long as, on condition that, assuming that', meaning: λA. scope(λp. A(anything) → p)}
  - {category: (X|X)/S, phrases: 'only if, only when', meaning: λA. scope(λp. p → A(anything))}
  - {category: (X|X)/S, phrases: 'even if, whether or not', meaning: 'λA. scope(λp. p ∧ connective(p, A(anything)))'}
  - {category: (X|X)/S, words: 'if_and_only_if, iff', phrases: 'exactly when, exactly if, precisely when, just in case, when and only when', meaning: λA. scope(λp. (A(anything) → p) ∧ (p → A(anything)))}
  - {category: (X|X)/S, words: unless, meaning: λA. scope(λp. ¬A(anything) → p)}
  - {category: (X|X)/S, words: 'while, as, whilst, when', scene: λA. scope(λp. p ∧ A(anything))}
  - {category: (X|X)/S, words: 'although, though, whereas', meaning: λA. scope(λp. p ∧ A(anything))}
  - {category: (X|X)/S, words: after, meaning: 'λA. scope(λp. p ∧ A(anything) ∧ comparative(time(p), time(A(anything))))'}
  - {category: (X|X)/S, words: before, meaning: 'λA. scope(λp. p ∧ comparative(time(p), time(A(anything))))'}
  - {category: (X|X)/S, words: 'because, since, while', meaning: 'λA. scope(λp. p ∧ A(anything) ∧ connective(p, A(anything)))'}
  - {category: (X|X)/S, words: 'until, than', meaning: 'λA. scope(λp. p ∧ connective(p, A(anything)))'}
  - {category: (X|X)/S, meaning: 'λA. scope(λp. connective(p, A(anything)))'}
  - {category: (VP|VP)/VP, words: 'while, whilst, after, by, when', meaning: 'λA V Q K. Q(anything, λx. V(lift(x), λe. A(lift(x), λf. relation(e, f)) ∧ K(e)))'}
  - {category: (VP|VP)/VP, words: without, meaning: 'λA V Q K. Q(anything, λx. V(lift(x), λe. operator(does(A, x)) ∧ K(e)))'}
  - {category: (X|X)/VP, strict: 'λV. attach(λx. modifier(does(V), x))', scene: λV. attach(does(V))}
  - {category: PP/VP, strict: 'λV x. modifier(does(V), x)', scene: does}
  - {category: PP/S, meaning: 'λB x. modifier(λy. B(anything), x)'}

  # Prepositions
  - category: X|X
    phrases: >-
      in theory, in principle, on paper, in part, by no means, in a dream, in <PRP$> dream, in <PRP$> opinion,
      in <PRP$> imagination, in the story, in the film, in the movie, in the novel
    strict: scope(opaque)
  - {category: (X|X)/NP, words: without, meaning: 'λO. attach(λx. ¬O(anything, λy. with_p(x, y)))'}
  - {category: PP/NP, words: without, meaning: 'λO x. ¬O(anything, λy. with_p(x, y))'}
  - {category: [(NP\NP)/NP, (N\N)/NP], words: 'except, excluding, bar, barring', strict: 'λO Q M S. operator(Q(M, S) ∧ O(anything, anything))'}
  - category: (X|X)/NP
    words: according, according_to, except, excluding, barring, unless, if, pending, per
    meaning: λO. scope(λp. connective(p, O(anything, λy. relation(y, y))))
  - {category: (X|X)/NP, phrases: 'according to, in case of, in the event of, except for, apart from', meaning: 'λO. scope(λp. connective(p, O(anything, λy. relation(y, y))))'}
  - {category: (X|X)/NP, words: 'like, unlike, about, than, as, instead_of, rather_than', strict: 'λO. attach(λx. modifier(linked(O), x))'}
  - category: (X|X)/NP
    words: for, of
    after: dream, think, speak, look, search, hunt, wait, hope, ask, long, wish, pray, call, apply, aim, prepare, plan, need
    strict: λO. attach(λx. modifier(linked(O), x))
  - category: (X\X)/NP
    words: of
    after: picture, painting, drawing, sketch, image, statue, model, dream, story, idea, fear, hope, lack, absence, risk, chance
    strict: λO. attach(λx. modifier(linked(O), x))
  - {category: (NP\NP)/NP, words: of, meaning: 'λO Q M S. Q(λx. O(anything, λy. owned(x, y)) ∧ M(x), S)'}
  - {category: (N\N)/NP, words: of, meaning: 'λO N x. N(x) ∧ O(anything, λy. owned(x, y))'}
  - {category: (X|X)/NP, meaning: λO. attach(linked(O))}
  - {category: PP/NP, meaning: linked}
  - {category: (X|X)/N, meaning: λN. attach(linked(some(N)))}
  - {category: (X|X)/PP, strict: 'λP. attach(λx. modifier(P, x))', scene: λP. attach(λx. adverb(x) ∧ P(x))}
  - {category: PP, meaning: λx. adverb(x)}

  # Adverbs
  - category: X|X
    words: >-
      almost, nearly, practically, virtually, hardly, scarcely, barely, rarely, seldom, allegedly,
      supposedly, reportedly, purportedly, reputedly, presumably, apparently, seemingly, ostensibly,
      possibly, probably, perhaps, maybe, likely, conceivably, potentially, arguably, hopefully, ideally,
      theoretically, hypothetically, formerly, previously, once, falsely, wrongly, mistakenly, partly,
      partially, half, mostly, usually, normally, typically, generally, often, sometimes, occasionally,
      always, only, less, least, more, most, as, too, enough, about, approximately, roughly, nowhere, no,
      otherwise, instead, soon, tomorrow, at_most, at_least, more_than, less_than, fewer_than, exactly
    strict: scope(opaque)
  - {category: X|X, words: 'almost, nearly, hardly, allegedly, nowhere', scene: scope(opaque)}
  - {category: X|X, words: 'very, really, extremely, quite, rather, fairly, pretty, so, highly', strict: scope(veridical), scene: λA. A}
  - {category: VP|VP, words: 'together, jointly, all, each', strict: 'λV Q K. V(Q, K) ∧ operator(V(Q, K))'}
  - {category: X|X, words: 'also, even, still, again, already', strict: scope(veridical)}
  - {category: X|X, words: 'also, too, indeed, all, each', scene: λA. A}
  - {category: X|X, tags: RP, strict: attach(λe. particle(e))}
  - {category: [NP/NP], strict: scope(opaque)}
  - {category: X|X, tags: 'JJ, NN, NNS, NNP, VBN, VBG, CD', meaning: attach(λx. adjective(x))}
  - {category: X|X, meaning: attach(λe. adverb(e))}
