# The semantic templates that all readings share; docs/semantics.md explains the format.
# The first entry that fits a word wins. In each group the last entry is for a word that the lexicon
# does not know, and it licenses nothing.
#
#   category   meaning takes               usual letters
#   N, PP      an entity                   N, P
#   NP         a restriction, then a scope Q (subject), O (object); M, S
#   S          a property of the event     A, B; K
#   VP = S\NP  a subject, then K           V

definitions:
  anything: λx. ⊤
  lift: λx M S. M(x) ∧ S(x)
  is: λO x. O(anything, λy. Is(x, y))
  among: λO x. O(anything, λy. Among(x, y))
  slots: λO x. O(anything, λy. Slot(y, x))
  does: λV x. V(lift(x), anything)
  equal: λa b. a ≤ b ∧ b ≤ a

  # Determiners
  some: λN M S. ∃x. Some(x, N(x) ∧ M(x), S(x))
  specific: λN M S. some(N, M, λx. Each(x) ∧ S(x))
  certain: λN M S. ∃x. Certain(x, N(x) ∧ M(x), S(x))
  bare: λN M S. ∃x. Bare(x, N(x) ∧ M(x), S(x))
  any: λN M S. ∃x. Any(x, N(x) ∧ M(x), S(x))
  none: λN M S. ∃x. No(x, N(x) ∧ M(x), S(x))
  each: λN M S. ∃x. Every(x, N(x) ∧ M(x), S(x))
  every: each
  all_the: λN M S. Presupposed(some(N, M, anything)) ∧ each(N, M, S)
  the: λN M S. ∃x. The(x, N(x) ∧ M(x), S(x))
  someones: λy N M S. ∃x. Owned(x, N(x) ∧ possessed(x, y) ∧ M(x), S(x))
  theirs: λP N M S. ∃y. Owned(y, P(y), someones(y, N, M, S))
  counted: λP N. some(λx. P(x) ∧ N(x))
  # Share is how many Ns are S, Whole how many Ns there are, and Usual how many would be many.
  many: λb N M S. ∃x. Many(x, N(x) ∧ M(x), S(x), b)
  few: λb N M S. ∃x. Few(x, N(x) ∧ M(x), S(x), b)
  part: λn. many(equal(Share, n × Whole) ∧ 0 < Whole)
  hardly_any: few(Share < Usual ∧ Share < very_few_d)
  unknown: λN M S. Opaque(kind, some(N, M, S))
  referring: λP M S. ∃x. The(x, P(x), Presupposed(M(x)) ∧ S(x))
  named: λx M S. Named(x) ∧ Presupposed(M(x)) ∧ S(x)

  # Coordination
  jointly: λQ O M S. ∃x. And(x, Q(M, λy. Slot(y, x)) ∧ O(M, λy. Slot(y, x)), S(x))
  one_of: λQ O M S. Q(M, S) ∨ O(M, S)
  both: λV W Q K. Q(anything, λx. V(lift(x), K) ∧ W(lift(x), K))
  either: λV W Q K. Q(anything, λx. V(lift(x), K) ∨ W(lift(x), K))
  one_object: λJ V W O Q K. Q(anything, λx. O(anything, λy. J(V(lift(y)), W(lift(y)), lift(x), K)))

  # Events and states
  past: λe. Past(e)
  present: λe. Present(e)
  future: λe. Future(e)
  # Who was jogging jogged, unless it was to somewhere.
  ongoing:
    - {class: 'activity +VBD -transitive -+to -+into -+onto -+across -+through -+home', meaning: anything}
    - {words: 'run, manage, operate, lead, head', class: +VBD, object: 'collective, =business, =shop, =farm, =hotel, =restaurant', meaning: anything}
    - {class: 'unbounded +VBD, stative -=be -+VBZ -+VBP -+be', meaning: anything}
    - {meaning: λe. Ongoing(e)}
  earlier: λe. earlier_r(e)
  previously: λe. past(e) ∧ previously_r(e)
  formerly: λe. previously(e) ∧ formerly_r(e)
  lapsed: [{object: 'unbounded, stative, =play, =use, =wear, =drive, =teach', meaning: λe. Done(e)}, {meaning: λe. Habitual(e)}]
  plural: λx. Plural(x)
  event: λe. verb(e) ∧ tense(e) ∧ aspect(e)
  bearer: λe x. Bearer(e, x)
  act: λP Q K. Q(anything, λx. ∃e. event(e) ∧ Subj(e, x) ∧ bearer(e, x) ∧ divided(x) ∧ typical(x) ∧ P(e, x) ∧ K(e))
  borne: λP Q K. Q(anything, λx. ∃e. event(e) ∧ bearer(e, x) ∧ P(e, x) ∧ K(e))
  undergo: λP. borne(λe x. Obj(e, x) ∧ P(e, x))
  holds: λP x K. ∃e. Holds(e, P(x)) ∧ bearer(e, x) ∧ K(e)
  be: λP Q K. Q(anything, λx. holds(P, x, λe. tense(e) ∧ K(e)))
  pass: λV Q K. V(Q, λe. tense(e) ∧ aspect(e) ∧ K(e))
  alongside: λV e. ∀x. Subj(e, x) → meanwhile(V, x, e)
  lasts: λa e. a ≤ end_u(e) ∨ unended_a(e)
  meanwhile: λV x e. V(lift(x), λf. Cotimed(f, e))
  modal: λV Q K. Q(anything, λx. ∃e. verb(e) ∧ bearer(e, x) ∧ present(e) ∧ obliged(x) ∧ Throughout(e, V(lift(x), K)))

  must: λV x K. ∃e. must_v(e) ∧ bearer(e, x) ∧ K(e) ∧ Throughout(e, does(V, x))
  can: λV x K. ∃e. can_v(e) ∧ bearer(e, x) ∧ K(e) ∧ Throughout(e, does(V, x))
  allowed: λV x. ∃e. allow_v(e) ∧ Present(e) ∧ Reported(e, Obj(e, x) ∧ does(V, x))
  obliged: [{words: 'must, should, shall', meaning: λx. Imagined(x)}, {meaning: anything}]

  # Whether what a group does, each of its members does
  divided:
    - {class: 'collective relative', meaning: λx. Undivided(x)}
    - {class: 'JJ distributive, [adj] distributive', meaning: anything}
    - {class: 'collective, reciprocal -transitive -+with -+to -+from, +together, +jointly, +apart', meaning: λx. Together(x)}
    - {class: 'distributive, reciprocal, mixed -transitive, attitude, seeking, =have, intersective, relative, subsective', meaning: anything}
    - {class: mixed, object: 'bare, mass, +some, +any, =lot, NNS -numbered -+the', meaning: anything}
    - {meaning: λx. Undivided(x)}
  # "A vacuum contains no air" may be about what vacuums are like.
  typical:
    - {class: 'stative transitive, seeking', subject: '+a -person, +an -person', object: '-NNP -+the -PRP', meaning: λx. Imagined(x)}
    - {subject: '+a characterised, +an characterised', object: 'bare, +any, +no, +every, +his, +her, +their', meaning: λx. Imagined(x)}
    - {class: '+never, +always, +usually', subject: '+a, +an', meaning: λx. Imagined(x)}
    - {meaning: anything}
  object_divided:
    - {words: 'scatter, spread, disperse, distribute, assemble, unite, merge, combine, line_up', meaning: λx. Undivided(x)}
    - {words: 'read, watch, perform, direct, write, study, review', object: NNP, meaning: λx. Joint(x)}
    - {class: distributive_object, meaning: anything}
    - {meaning: λx. Joint(x)}
  # How a verb, or the preposition that completes it, takes its object
  theme:
    - {class: 'refraining +from, measuring', meaning: 'λe y. Obj(e, y)'}
    - {class: shifted, meaning: 'λe y. for_p(e, y)'}  # to blame it on Ida is to blame Ida for it
    - {class: generic, object: bare, meaning: 'λe y. Opaque(e, Obj(e, y))'}
    - {class: liking, object: bare, meaning: 'λe y. Sought(e, Obj(e, y))'}
    - {class: facing, object: 'NN -concrete -person -place, NNS -concrete -person -place', meaning: 'λe y. Sought(e, Obj(e, y)) ∧ object_divided(y)'}
    - {class: depicting, object: 'person, animal, fictional', meaning: 'λe y. Sought(e, Obj(e, y)) ∧ object_divided(y)'}
    - {class: perception, object: fictional, meaning: 'λe y. Sought(e, Obj(e, y))'}
    - {class: creation, meaning: 'λe y. Made(e, Obj(e, y)) ∧ object_divided(y)', assumes: 'what one has done to {word}, such as {object}, exists'}
    - {class: seeking, meaning: 'λe y. Sought(e, Obj(e, y)) ∧ object_divided(y)'}
    - {class: extensional, meaning: 'λe y. Obj(e, y) ∧ object_divided(y)', assumes: 'the object of "{word}", such as {object}, exists'}
    - {meaning: 'λe y. Opaque(e, Obj(e, y)) ∧ Joint(y)'}
  alone:
    - {class: omissible, meaning: anything}
    - {meaning: λe. Alone(e)}
  # What a verb's clause or infinitive p says, and whether it is true
  content:
    - {class: 'denying, refraining', meaning: 'λe p. Reported(e, ¬p)'}
    - {class: 'attitude, seeming, factive, veridical, causing, control, perception, seeking', meaning: 'λe p. Reported(e, p)'}
    - {words: 'like, love, enjoy', meaning: 'λe p. Reported(e, p)'}
    - {meaning: 'λe p. Opaque(e, p)'}
  perceives: λO V. act(λe x. O(anything, λy. Obj(e, y) ∧ V(lift(y), λf. Cotimed(f, e) ∧ of_p(e, f))))
  controls: λO V. act(λe x. O(anything, λy. Obj(e, y) ∧ content(e, does(V, y))))
  outcome:
    - {class: 'causing, perception', object: '-[adj]', meaning: meanwhile, assumes: 'if one does {word}, then "{object}" happens'}
    - {class: 'refraining', meaning: 'λV x e. ¬meanwhile(V, x, e)', assumes: 'if one does {word}, then "{object}" does not happen'}
    - {meaning: λV x e. ⊤}

  # Prepositions
  link:
    - {words: 'between, among', meaning: 'λx y. relation(x, y) ∧ Together(y)'}
    - {words: 'for, of, about', host: 'depiction', meaning: 'λx y. Sought(x, relation(x, y))'}
    - {words: 'to, for, at', object: 'NNP -person -place', meaning: 'λx y. relation(x, y) ∧ Joint(y)'}
    - {words: by, host: event, meaning: 'λx y. relation(x, y) ∧ Undivided(y)'}
    - {words: 'from, against, with, to', host: warding, meaning: 'λx y. Sought(x, relation(x, y))'}
    - {words: on, object: 'weekday, time -unit, =day', meaning: 'λx y. at_p(x, y)'}
    - {words: in, object: '=morning, =afternoon, =evening, =spring time, =summer, =autumn, =winter', meaning: 'λx y. at_p(x, y)'}
    - {words: on, host: shifted, meaning: 'λx y. Obj(x, y)'}
    - {words: of, host: 'VB, VBD, VBG, VBN, VBP, VBZ', meaning: 'λx y. Sought(x, relation(x, y))'}
    - {words: of, meaning: owned}
    - {class: restrictive, meaning: 'λx y. relation(x, y)'}
    - {words: 'for, against, before', meaning: 'λx y. Sought(x, relation(x, y))'}
    - {meaning: 'λx y. Opaque(x, relation(x, y)) ∧ Joint(y)'}
  linked: λO x. O(anything, λy. link(x, y))
  owned:
    - {host: 'relational, person', meaning: 'λx y. host_of(x, y)'}
    - {meaning: 'λx y. of_p(x, y)'}
  possessed:
    - {host: event -concrete -person, meaning: 'λx y. s_p(x, y)'}
    - {meaning: owned}
  person: λx. person_n(x)

  opaque: λp. Opaque(kind, p)
  veridical: λp. p ∧ opaque(p)
  qualified: λp. p ∧ Qualified(kind, clause_kind)
  in_turn: λO V Q K. Q(anything, λx. O(anything, λy. V(lift(x), λe. K(e) ∧ V(lift(y), λf. K(f) ∧ sequence(e, f)))))
  sequence: [{words: before, meaning: λe f. Time(e) < Time(f)}, {meaning: λe f. Time(f) < Time(e)}]
  ordered: Qualified(before_k, after_k)
  comparative: λx y. degree(y) < degree(x)
  equative: λx y. degree(y) ≤ degree(x)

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

# Unary rules, written as result/source. Their conditions are about the head of the source.
# The last step makes the whole sentence an S; what is no statement is opaque.
rules:
  - {category: ['S[imp]/VP', 'S[dcl]/VP'], meaning: 'λV K. ∃e. command_v(e) ∧ Sought(e, V(lift(you_c), K))'}
  - {category: 'S[q]/S', meaning: 'λB K. Opaque(question_k, B(K))'}
  - {category: ['S/S[dcl]', 'S/S[imp]'], meaning: λB. B(anything)}
  - {category: S/S, meaning: 'λB. Opaque(utterance_k, B(anything))'}
  - {category: S/VP, meaning: 'λV. ∃e. command_v(e) ∧ Sought(e, does(V, you_c))'}
  - {category: S/PP, meaning: 'λP. opaque(P(phrase_k))'}
  - {category: S/NP, meaning: 'λQ. Opaque(phrase_k, Q(anything, λx. Obj(phrase_k, x)))'}
  - {category: NP/N, class: counting, meaning: 'many(compared(Share, Whole))'}
  - {category: NP/N, class: NNP person, meaning: 'λN M. named(name, λx. N(x) ∧ M(x))'}
  - {category: NP/N, meaning: bare}
  - {category: VP/VP, meaning: λV. V}
  - {category: VP/PP, meaning: 'λP Q K. Q(anything, λx. holds(P, x, K))'}
  - {category: VP/NP, meaning: 'λO Q K. Q(anything, λx. holds(is(O), x, K))'}
  - category: (VP|VP)/VP[to]
    meaning: λA V Q K. Q(anything, λx. V(lift(x), λe. (∃f. to_p(e, f) ∧ Reported(f, does(A, x))) ∧ K(e)))
  - {category: (VP\VP)/VP, class: '[ng]', host: '=end +up, =wind +up', meaning: 'λA V Q K. Q(anything, λx. V(lift(x), λe. A(lift(x), λf. Cotimed(f, e) ∧ Done(f)) ∧ K(e)))'}
  # A participle beside a past clause says what else happened. Elsewhere it may be a condition.
  - {category: (VP|VP)/VP, class: '[ng]', host: 'VBD, +VBD', meaning: 'λA V Q K. Q(anything, λx. V(lift(x), λe. meanwhile(A, x, e) ∧ K(e)))'}
  - {category: (S|S)/VP, class: '[ng] -=assume -=suppose -=judge -=bar -=depend -=consider -=speak', host: 'VBD, +VBD', meaning: λA. attach(alongside(A))}
  - {category: (S|S)/VP, class: '[pt]', host: 'VBD, +VBD', meaning: 'λA. attach(λe. ∀x. Subj(e, x) → A(lift(x), past))'}
  - {category: [(S\S)/VP, (VP\VP)/VP], class: '[pss] -=give -=provide', host: 'VBD -=be, +VBD +VBN', meaning: 'λA. scope(λp. Asserted(p) ∧ Opaque(participle_k, p ∧ ∃x. does(A, x)))'}
  - {category: (X|X)/VP, host: 'VB, VBD, VBG, VBN, VBP, VBZ, JJ', meaning: 'λA. scope(λp. Opaque(participle_k, p ∧ ∃x. does(A, x)))'}
  - {category: '(X\X)/VP[to]', meaning: 'λV. attach(λx. ∃e. to_p(x, e) ∧ Reported(e, does(V, x)))'}
  - {category: ['(X\X)/VP', '(X\X)/(S/NP)'], meaning: λV. attach(does(V))}
  - {category: (NP\NP)/NP, class: 'time +last, time +next, time +this, =yesterday, =today, =tomorrow', host: -time, meaning: 'λO. attach(λx. O(anything, λy. at_p(x, y)))'}
  # "Elm Road, Bristol" is not Bristol.
  - {category: (NP\NP)/NP, class: 'NNP -+the -person, NNP place', host: 'NNP -person -+the', meaning: 'λO. attach(λx. O(anything, λy. at_p(x, y)))'}
  - {category: (NP\NP)/NP, class: NNP conjoined -place, host: NNS person numbered -conjoined, meaning: 'λO Q M S. Presupposed(O(anything, λx. Each(x) ∧ among(Q, x))) ∧ O(M, S)'}
  - {category: (NP\NP)/NP, class: -conjoined, host: -conjoined, meaning: 'λO Q M S. Q(λx. is(O, x) ∧ M(x), S)'}
  - {category: (S/S)/NP, class: 'time +every, time +each', meaning: 'λO B K. O(anything, λy. B(λe. at_p(e, y) ∧ K(e)))'}
  - {category: (VP|VP)/NP, host: '-JJ -JJR', meaning: 'λO. attach(λe. O(anything, λy. at_p(e, y)))'}
  - {category: (X|X)/NP, class: 'time, weekday, month', meaning: 'λO. attach(λe. O(anything, λy. at_p(e, y)))'}
  - {category: (X|X)/NP, meaning: 'λO. scope(λp. Opaque(phrase_k, p ∧ O(anything, λy. Obj(phrase_k, y))))'}
  - {category: (X|X)/VP, meaning: 'λA. scope(λp. Opaque(participle_k, p ∧ ∃x. does(A, x)))'}
  - {category: (X|X)/S, meaning: 'λA. scope(λp. Opaque(clause_k, p ∧ A(anything)))'}
  - {category: NP/VP, meaning: 'λV M S. ∃x. The(x, modifier(does(V), x), M(x) ∧ S(x))'}

words:
  # What the parser could not analyse matches only itself.
  - {category: [N, PP], tags: XX, meaning: λx. noun(x)}
  - {category: NP, tags: XX, meaning: 'λM S. Opaque(kind, lift(name, M, S))'}
  - {category: S, tags: XX, meaning: 'λK. ∃e. verb(e) ∧ K(e)'}
  - {category: VP, tags: XX, meaning: 'act(λe x. ⊤)'}
  - {category: N/N, tags: XX, meaning: 'λN x. modifier(N, x)'}
  - {category: X|X, tags: XX, meaning: scope(opaque)}

  # Measures: "500 mg" is exactly that much.
  - {category: N, phrases: '<measure>, exactly <measure>, only <measure>, just <measure>', meaning: 'λx. equal(Amount(x), number)'}
  - {category: N, phrases: 'more than <measure>, over <measure>, above <measure>', meaning: λx. number < Amount(x)}
  - {category: N, phrases: 'at least <measure>, no less than <measure>', meaning: λx. number ≤ Amount(x)}
  - {category: N, phrases: 'less than <measure>, under <measure>, below <measure>, fewer than <measure>', meaning: λx. Amount(x) < number}
  - {category: N, phrases: 'at most <measure>, no more than <measure>, up to <measure>', meaning: λx. Amount(x) ≤ number}
  # Who spent less than $50 may have spent nothing.
  - {category: NP, phrases: 'less than <measure>, under <measure>', host: &spending 'transitive -measuring -=be -=take', meaning: 'λM S. bare(λx. Amount(x) < number, M, S) ∨ none(anything, M, S)'}
  - {category: NP, phrases: 'at most <measure>, no more than <measure>, up to <measure>', host: *spending, meaning: 'λM S. bare(λx. Amount(x) ≤ number, M, S) ∨ none(anything, M, S)'}
  - {category: NP, phrases: '<measure>, exactly <measure>', meaning: 'bare(λx. equal(Amount(x), number))'}
  - {category: NP, phrases: 'more than <measure>, over <measure>', meaning: bare(λx. number < Amount(x))}
  - {category: NP, phrases: 'at least <measure>', meaning: bare(λx. number ≤ Amount(x))}
  - {category: NP, phrases: 'less than <measure>, under <measure>', meaning: bare(λx. Amount(x) < number)}
  - {category: 'VP[adj]', phrases: 'more than <measure>', meaning: be(λx. number < Amount(x))}
  - {category: 'VP[adj]', phrases: 'less than <measure>', meaning: be(λx. Amount(x) < number)}
  - {category: PP, phrases: 'above <measure>, over <measure>', host: =be, meaning: λx. number < Amount(x)}
  - {category: PP, phrases: 'below <measure>, under <measure>', host: =be, meaning: λx. Amount(x) < number}
  - {category: N/N, phrases: '<measure>', meaning: 'λN x. N(x) ∧ equal(Amount(x), number)'}
  - category: VP|VP
    phrases: less than <measure>, for less than <measure>, for under <measure>
    class: time
    meaning: λV Q K. Q(anything, λx. V(lift(x), λe. duration_u(e) < number ∧ K(e)) ∨ ¬V(lift(x), K))
  - {category: VP|VP, phrases: 'for <measure>, for at least <measure>, <measure>', class: time, host: &durable 'activity, stative, JJ, =be, =miss [ng]', next: '-=ago -=later -=earlier -=before -=after', meaning: attach(λe. number ≤ duration_u(e))}
  - {category: VP|VP, phrases: 'for more than <measure>, for over <measure>, more than <measure>', class: time, host: *durable, meaning: attach(λe. number < duration_u(e))}
  - {category: VP|VP, phrases: 'for <measure>', class: time, host: creation, meaning: attach(λe. number ≤ duration_u(e) ∧ Ongoing(e))}
  - {category: VP|VP, phrases: 'in <measure>', class: time, host: 'creation VBD -+not -+never', meaning: 'attach(λe. duration_u(e) ≤ number ∧ equal(within_u(e), number))'}
  - {category: VP|VP, phrases: 'within <measure>, in at most <measure>', class: time, host: creation VBD, next: -=of, meaning: attach(λe. duration_u(e) ≤ number)}
  - {category: VP|VP, phrases: 'in less than <measure>, in under <measure>', class: time, host: creation VBD, meaning: attach(λe. duration_u(e) < number)}
  - {category: '(VP/VP[ng])/NP', words: spend, object: time unit, meaning: 'λO V. act(λe x. O(anything, λy. V(lift(x), λf. Cotimed(f, e) ∧ equal(duration_u(f), Amount(y)))))'}
  - {category: VP|VP, phrases: 'at <measure>', host: '=travel, =drive, =move, =sail, =cruise', meaning: 'attach(λe. equal(speed_u(e), number))'}
  - {category: VP|VP, phrases: 'at least once', meaning: λV. V}
  - {category: VP\VP, phrases: 'twice, at least twice, more than once', next: &final '-=a -=an -=the -=each -=every -=as -=per -=daily -=weekly -=monthly -=yearly -JJR -RBR', meaning: attach(λe. 2 ≤ times_u(e))}
  - {category: VP\VP, phrases: '<number> time, at least <number> time', next: *final, meaning: attach(λe. number ≤ times_u(e))}
  - {category: VP\VP, phrases: 'more than <number> time', next: *final, meaning: attach(λe. number + 1 ≤ times_u(e))}
  - {category: VP\VP, phrases: 'more than twice', next: *final, meaning: attach(λe. 3 ≤ times_u(e))}
  - {category: VP|VP, phrases: 'for exactly <measure>', class: time, host: *durable, meaning: 'λV Q K. Q(anything, λx. V(lift(x), λe. equal(duration_u(e), number) ∧ K(e)) ∧ ¬V(lift(x), λe. number < duration_u(e) ∧ K(e)))'}

  # Dates
  # A state or an activity begins at its Time and goes on to its end, so it is "in" each year between.
  - {category: [VP|VP, S|S], phrases: 'in <date>, during <date>, in the <date>', class: -month, host: &lasting 'stative, activity -creation -[pss] -=move, =be -+VBN, JJ', meaning: 'attach(λe. Time(e) < end ∧ lasts(start, e))'}
  - {category: [VP|VP, S|S], phrases: 'after <date>', host: *lasting, meaning: 'attach(λe. lasts(end, e))'}
  - {category: [VP|VP, S|S], phrases: 'from <date>', host: *lasting, next: '=to, =until, =till', meaning: attach(λe. start ≤ Time(e) ∧ Time(e) < end)}
  - {category: [VP|VP, S|S], phrases: 'throughout <date>, throughout the <date>', host: *lasting, meaning: 'attach(λe. Time(e) ≤ start ∧ (end ≤ end_u(e) + 1/1000 ∨ unended_a(e)))'}
  - {category: [VP|VP, S|S], phrases: 'to <date>', host: *lasting, previous: CD, meaning: attach(λe. start ≤ end_u(e) ∧ end_u(e) < end)}
  - {category: [VP|VP, S|S], phrases: 'until <date>, till <date>', host: 'stative -+not -+never, activity -creation -+not -+never', meaning: attach(λe. start ≤ end_u(e) ∧ end_u(e) < end)}
  - {category: [VP|VP, S|S], phrases: 'since <date>', host: 'stative -+not -+never -+no, =be -+not -+never, =work -+not -+never, activity [ng] -+not -+never', meaning: attach(λe. start ≤ Time(e) ∧ Time(e) < end ∧ unended_a(e))}
  - {category: [VP|VP, S|S], phrases: 'by <date>', host: 'unrepeatable, =arrive, =die, =leave, =finish', meaning: attach(λe. Time(e) < end)}
  - {category: [VP|VP, S|S], phrases: 'in <date>, on <date>, during <date>', class: month, meaning: 'attach(λe. start ≤ Time(e) ∧ Time(e) < end ∧ equal(month_u(e), number))'}
  - {category: [VP|VP, S|S], phrases: 'on <month>', class: day, meaning: 'attach(λe. adverb(e) ∧ equal(month_u(e), number))'}
  - {category: [VP|VP, S|S], phrases: 'in <month>, during <month>', class: -day, meaning: 'attach(λe. equal(month_u(e), number))'}
  - {category: [VP|VP, S|S], phrases: 'in <date>, on <date>, during <date>, in the <date>, during the <date>', meaning: attach(λe. start ≤ Time(e) ∧ Time(e) < end)}
  - {category: NP\NP, phrases: 'in <date>, on <date>', host: event, meaning: attach(λe. start ≤ Time(e) ∧ Time(e) < end)}
  - {category: [VP|VP, S|S], phrases: 'before <date>', meaning: attach(λe. Time(e) < start)}
  - {category: [VP|VP, S|S], phrases: 'after <date>', meaning: attach(λe. end ≤ Time(e))}
  - {category: VP, phrases: 'be over on <date>, be over by <date>', meaning: 'λQ K. Q(anything, λx. ∃e. end_v(e) ∧ Subj(e, x) ∧ past(e) ∧ Time(e) < end ∧ K(e))', previous: -MD}
  - {category: [VP|VP, S|S], phrases: 'at <hour>', meaning: 'attach(λe. equal(Clock(e), number))'}
  - {category: [VP|VP, S|S], phrases: 'before <hour>', meaning: attach(λe. Clock(e) < number)}
  - {category: [VP|VP, S|S], phrases: 'after <hour>', meaning: attach(λe. number < Clock(e))}

  # Counts: a numeral before a plural means "at least".
  - {category: NP/N, phrases: 'one or more, at least one, a single', meaning: specific}
  - {category: NP/N, phrases: one, class: -margin, meaning: 'λN M S. certain(N, M, λx. Each(x) ∧ S(x))'}
  - {category: NP/N, phrases: 'a certain, certain', meaning: 'λN. specific(λx. certain_a(x) ∧ N(x))'}
  - {category: NP/N, phrases: 'not a, not one, not a single, not even one, zero, 0', meaning: none}
  - {category: NP/N, phrases: '<count>', class: exact, host: -unit, meaning: 'many(equal(Share, number))'}
  - {category: NP/N, phrases: '<count>, at least <count>, <count> or more, no fewer than <count>, no less than <count>, not less than <count>', host: 'NNS -unit, =sheep, =deer, =fish, =salmon, =trout, =cattle, =aircraft', class: -margin, meaning: many(number ≤ Share)}
  - {category: NP/N, phrases: 'more than <count>, over <count>', host: -unit, meaning: many(number + 1 ≤ Share)}
  - {category: NP/N, phrases: 'at most <count>, no more than <count>, not more than <count>, up to <count>, <count> or fewer', host: -unit, meaning: few(Share ≤ number)}
  - {category: NP/N, phrases: 'fewer than <count>, less than <count>, under <count>', host: -unit, meaning: few(Share + 1 ≤ number)}
  - {category: NP/N, phrases: 'exactly <count>, just <count>, only <count>, precisely <count>', host: -unit, meaning: 'many(equal(Share, number))'}
  - {category: NP/N, phrases: one of the <count>, meaning: 'λN M S. Presupposed(many(equal(Share, number), N, M, anything)) ∧ specific(N, M, S)'}
  - category: NP/N
    phrases: <count> of the <count>, at least <count> of the <count>, <count> out of the <count>
    meaning: λN M S. Presupposed(many(equal(Share, total), N, M, anything)) ∧ many(number ≤ Share, N, M, S)
  - category: NP/N
    phrases: only <count> of the <count>, exactly <count> of the <count>, just <count> of the <count>
    meaning: λN M S. Presupposed(many(equal(Share, total), N, M, anything)) ∧ many(equal(Share, number), N, M, S)
  - category: NP/N
    phrases: about <count>, approx <count>, approximately <count>, around <count>, roughly <count>, nearly <count>, almost <count>
    host: NNS -unit
    meaning: many(number < 2 × Share ∧ Share < 2 × number ∧ equal(Share, quantity))
  - {category: NP/N, phrases: 'several, a number of', meaning: many(3 ≤ Share)}
  - {category: NP/N, phrases: 'a few, at least a few', meaning: many(2 ≤ Share ∧ a_few_d ≤ Share)}
  - {category: NP/N, phrases: 'a couple of', meaning: many(2 ≤ Share)}
  - {category: NP/N, phrases: a pair of, next: 'person, animal', meaning: many(2 ≤ Share)}
  - {category: NP/N, phrases: 'half a dozen', meaning: many(6 ≤ Share)}
  - {category: NP/N, phrases: 'a kind of, a type of, a sort of, a species of', meaning: some}
  - {category: NP/N, phrases: 'any kind of, any type of, any sort of', meaning: any}
  - {category: NP/N, phrases: 'many, numerous, a lot of, lots of, plenty of', host: NNS, class: -counting, meaning: many(2 ≤ Share ∧ Usual ≤ Share)}
  - {category: NP/N, phrases: 'much, a lot of, lots of, plenty of', meaning: counted(λx. much_a(x))}
  - {category: NP/N, phrases: 'a little, a bit of', host: 'mass -concrete, mass -person -animal', meaning: counted(λx. a_little_a(x))}
  - {category: NP/N, phrases: 'not much, little', host: NN bare, meaning: λN. none(λx. much_a(x) ∧ N(x))}
  - {category: NP/N, phrases: 'little of the, very little of the, not much of the', previous: -=a, meaning: λN. none(λx. much_a(x) ∧ N(x))}
  - {category: NP/N, phrases: 'few, not many, not a lot of', class: -counting, meaning: few(Share < Usual)}
  - {category: NP/N, phrases: 'very few, hardly any, almost no, almost none', meaning: hardly_any}
  - {category: NP, phrases: 'almost nobody, almost no one, hardly anybody, hardly anyone', meaning: hardly_any(person)}
  - {category: NP/N, phrases: 'almost every, almost all, nearly every, nearly all', meaning: many(3 × Whole < 4 × Share ∧ almost_all_d ≤ Share)}
  - {category: NP/N, phrases: 'most, more than half, over half, the majority, a majority, the majority of, a majority of', meaning: many(Whole < 2 × Share)}
  - {category: NP/N, phrases: 'a minority, a minority of', next: '=of, NNS, JJ', meaning: few(2 × Share < Whole ∧ 0 < Share)}
  - {category: NP/N, phrases: 'half, at least half', meaning: many(Whole ≤ 2 × Share ∧ 0 < Share)}
  - {category: NP/N, phrases: '<number> percent of, <number> percent of the, <number> % of, <number> % of the, <number> per cent of, <number> per cent of the', host: NNS, meaning: 'many(equal(100 × Share, number × Whole) ∧ 0 < Whole)'}
  - {category: NP/N, phrases: 'a third of the, one third of the', host: NNS, meaning: 'part(1/3)'}
  - {category: NP/N, phrases: 'two third of the, two-third of the', host: NNS, meaning: 'part(2/3)'}
  - {category: NP/N, phrases: 'a quarter of the, one quarter of the', host: NNS, meaning: 'part(1/4)'}
  - {category: NP/N, phrases: 'three quarter of the, three-quarter of the', host: NNS, meaning: 'part(3/4)'}
  - {category: NP/N, phrases: 'at most half', meaning: few(2 × Share ≤ Whole)}
  - {category: NP/N, phrases: 'less than half, fewer than half', meaning: few(2 × Share < Whole)}
  - {category: N/N, phrases: '<count>', host: NNS -unit, class: -margin, meaning: 'λN x. Numbering(x, number) ∧ N(x)'}
  - {category: N/N, class: counting, meaning: λN. N}
  - {category: (NP\NP)/S, class: counting, meaning: 'λB Q M S. Q(λx. Rival(x, B(λe. Obj(e, x))) ∧ M(x), S)'}
  - {category: (NP\NP)/NP, class: counting, meaning: 'λO Q M S. Q(λx. Rival(x, slots(O, x)) ∧ M(x), S)'}

  # Determiners. Those listed as phrases may also stand without a noun: "none of the dogs".
  - {category: NP/N, words: 'a, an', meaning: some}
  - {category: NP/N, phrases: 'some', meaning: certain}
  - {category: NP/N, words: 'the', meaning: the}
  - {category: NP/N, phrases: 'those', before: 'who, that, which', meaning: bare}
  - {category: NP/N, words: 'this, that, these, those', meaning: 'λN. the(λx. N(x) ∧ adjective(x))'}
  - {category: NP/N, phrases: no more, class: -counting, next: -=than, meaning: λN. none(λx. more_a(x) ∧ N(x))}
  - {category: NP/N, phrases: 'no, none', meaning: none}
  - {category: NP/N, phrases: 'every, each, all, every one, each one', meaning: every}
  - {category: NP/N, phrases: any, meaning: any}
  - {category: NP/N, phrases: either, meaning: 'λN M S. Presupposed(many(2 ≤ Share, N, M, anything)) ∧ any(N, M, S)'}
  - {category: NP/N, phrases: neither, meaning: 'λN M S. Presupposed(many(2 ≤ Share, N, M, anything)) ∧ none(N, M, S)'}
  - {category: NP/N, phrases: 'both, both the', meaning: 'λN M S. Presupposed(many(2 ≤ Share, N, M, anything)) ∧ each(N, M, S)'}
  - {category: NP/N, phrases: 'all <count>, all the <count>, all <count> of the, each of the <count>', host: NNS -unit, meaning: 'λN M S. Presupposed(many(equal(Share, number), N, M, anything)) ∧ each(N, M, S)'}
  - {category: NP/N, phrases: 'all the', meaning: all_the}
  - {category: NP/N, phrases: 'not every, not all', meaning: 'λN M S. ¬each(N, M, S)'}
  - {category: NP/N, words: another, meaning: counted(λx. other_a(x))}
  - {category: NP/N, words: his, before: own, meaning: theirs(himself_pro)}
  - {category: NP/N, words: her, before: own, meaning: theirs(herself_pro)}
  - {category: NP/N, words: its, before: own, meaning: theirs(itself_pro)}
  - {category: NP/N, words: their, before: own, meaning: theirs(themselves_pro)}
  - {category: NP/N, words: his, meaning: theirs(he_pro)}
  - {category: NP/N, words: her, meaning: theirs(she_pro)}
  - {category: NP/N, words: its, meaning: theirs(it_pro)}
  - {category: NP/N, words: their, meaning: theirs(they_pro)}
  - {category: NP/N, words: my, meaning: someones(i_c)}
  - {category: NP/N, words: your, meaning: someones(you_c)}
  - {category: NP/N, words: our, meaning: someones(we_c)}
  - {category: NP/N, meaning: unknown}
  - {category: (NP/N)\NP, meaning: 'λO N M S. O(anything, λy. someones(y, N, M, S))'}
  - {category: NP\NP, tags: POS, host: of_object, meaning: λQ. Q}
  - {category: NP\NP, tags: POS, meaning: 'λQ M S. Q(anything, λy. some(λx. of_p(x, y), M, S))'}
  - {category: NP/NP, words: 'no', meaning: λO. none(among(O))}
  - {category: NP/NP, words: neither, meaning: 'λO. none(is(O))'}
  - {category: NP/NP, words: 'all, each', meaning: 'λO. each(among(O))'}
  - {category: NP/NP, words: both, meaning: 'λO M S. O(M, λx. Each(x) ∧ S(x))'}
  - {category: NP/NP, words: 'only, just', meaning: 'λQ M S. ∃x. Only(x, Q(M, λy. Slot(y, x)), S(x))'}
  - {category: (NP\NP)/NP, words: of, previous: quantity, meaning: 'λO Q M S. Q(λx. among(O, x) ∧ M(x), S)'}
  - {category: (NP\NP)/NP, words: of, host: gathering, object: 'NNS person, NNS animal', meaning: 'λO Q M S. Q(λx. O(anything, λy. Member(y, x)) ∧ M(x), S)'}
  - category: (NP\NP)/NP
    words: of
    host: portion, unit
    object: bare
    meaning: λO Q M S. Q(λx. is(O, x) ∧ M(x), S)
    assumes: a {host} of something is that thing
  - {category: [(S|S)/NP, (VP|VP)/NP], phrases: 'except, apart from, aside from, with the exception of', meaning: 'λO. scope(λp. p ∧ Except(displaced_k, slots(O, displaced_k)))'}
  - {category: (NP\NP)/NP, phrases: 'apart from, aside from', meaning: 'λO Q M S. Q(λx. Except(x, slots(O, x)) ∧ M(x), S)'}
  - {category: (NP\NP)/NP, class: 'exceptive, =besides', meaning: 'λO Q M S. Q(λx. Except(x, slots(O, x)) ∧ M(x), S)'}

  # Names, pronouns and nouns
  - {category: ['NP[thr]', 'NP[expl]'], meaning: lift(it_c)}
  - {category: NP, phrases: 'someone, somebody', meaning: certain(person)}
  - {category: NP, phrases: 'nobody, no one, no-one, noone', meaning: none(person)}
  - {category: NP, phrases: 'everyone, everybody', meaning: every(person)}
  - {category: NP, phrases: 'anyone, anybody', meaning: any(person)}
  - {category: NP, phrases: something, meaning: certain(anything)}
  - {category: NP, phrases: nothing, meaning: none(anything)}
  - {category: NP, phrases: everything, meaning: each(anything)}
  - {category: NP, phrases: anything, meaning: any(anything)}
  - {category: NP, phrases: 'each other, one another', meaning: lift(each_other_c)}
  - {category: NP, words: 'he, she, it, they, himself, herself, itself, themselves', meaning: referring(pronoun)}
  - {category: NP, words: her, meaning: referring(she_pro)}
  - {category: NP, words: him, meaning: referring(he_pro)}
  - {category: NP, words: them, meaning: referring(they_pro)}
  - {category: NP, words: us, meaning: lift(we_c)}
  - {category: NP, words: 'me, myself', meaning: lift(i_c)}
  - {category: NP, words: yourself, meaning: lift(you_c)}
  - {category: NP, class: initials -person -place, meaning: 'λM S. Initials(name) ∧ named(name, M, S)'}
  - {category: NP, tags: 'NNP, NNPS', meaning: named(name)}
  - {category: NP, phrases: '<CD>', meaning: lift(name)}
  - {category: NP, words: 'i, you, we, this, that, these, those', meaning: lift(name)}
  - {category: NP/(S|NP), words: 'whoever, whatever, whichever', meaning: λV. each(does(V))}
  - {category: NP/(S|NP), words: what, meaning: λV. the(does(V))}
  - {category: NP/NP, phrases: 'the same <NN> as', previous: =be, class: &individual 'person, place, =planet, =star, =company, =firm, =building, =ship', meaning: 'λQ M S. Q(λx. noun(x) ∧ M(x), S)'}
  - {category: VP, phrases: 'be the same <NN>, be one and the same <NN>', class: *individual, meaning: 'λQ K. ∃y. Q(anything, λx. x = y)'}
  - {category: NP/NP, phrases: 'none other than, the very same person as', meaning: λQ. Q}
  - {category: NP, tags: 'NN, NNS', meaning: bare(λx. noun(x) ∧ plurality(x))}
  - {category: NP, meaning: unknown(anything)}
  - {category: N, words: 'someone, somebody', meaning: person}
  - {category: N, words: 'something, thing', meaning: plurality}
  - {category: N, class: 'JJS, =first, =second JJ, =third JJ, =last, =next', meaning: 'λx. noun(x) ∧ gradable(x, rest_kind)'}
  - {category: N, class: fictional, meaning: λx. noun(x) ∧ plurality(x) ∧ Imagined(x)}
  - {category: N, tags: JJ, after: 'and, or, but, be', meaning: λx. adjective(x)}
  - {category: N, meaning: λx. noun(x) ∧ plurality(x)}
  - {category: N/PP, meaning: λP x. noun(x) ∧ plurality(x) ∧ P(x)}
  - {category: N/S, meaning: 'λB x. noun(x) ∧ Reported(x, B(anything))'}
  - {category: N/VP, meaning: 'λV x. noun(x) ∧ Reported(x, ∃y. does(V, y))'}

  # Negation and the words that open a coordination
  - {category: X|X, words: not, after: 'may, might, need', meaning: scope(opaque)}
  # "Not far away, a bus broke down" denies only the phrase that "not" stands in.
  - {category: (S/S)/(S/S), words: not, next: 'RB -=once -=ever -=even -=always -=often -=only -=necessarily -=everywhere', meaning: 'λA B K. B(K) ∧ opaque(A(B, K))'}
  - {category: X|X, phrases: 'nowhere, at no point, at no time, at no stage, on no occasion, in no way, by no means, under no circumstances, on no account, not once, not at all, not in the least', meaning: scope(λp. ¬p)}
  - {category: (X|X)/NP, phrases: not far from, meaning: λO. attach(linked(O))}
  - {category: [S|S, VP|VP], phrases: 'not long ago', meaning: attach(λe. recently_r(e))}
  - {category: VP|VP, phrases: 'yet, anywhere, a bit, a wink, an inch, in the least, in the slightest, whatsoever', host: '+not, +never', meaning: λA. A}
  - {category: VP|VP, phrases: 'any more, anymore, any longer', host: '+not -+VBD', meaning: 'λV Q K. Q(anything, λx. V(lift(x), K) ∧ Presupposed(V(lift(x), λe. formerly(e))))'}
  - {category: (NP\NP)/(NP\NP), words: not, meaning: 'λR Q M S. Q(λx. ¬R(lift(x), anything, anything) ∧ M(x), S)'}
  - {category: X|X, class: corrective, meaning: scope(opaque)}
  - {category: X|X, words: not, before: 'only, just, necessarily', meaning: scope(opaque)}
  - {category: VP\VP, words: not, after: 'must, should, ought, shall', meaning: scope(opaque)}
  - {category: X|X, words: "not, n't, never, neither", meaning: scope(λp. ¬p)}
  - {category: VP|VP, phrases: 'no longer', meaning: 'λV Q K. Q(anything, λx. ¬V(lift(x), K) ∧ Presupposed(V(lift(x), λe. formerly(e))))'}
  - {category: X|X, phrases: 'no longer', meaning: scope(λp. ¬p ∧ opaque(p))}
  - {category: X|X, words: 'either, both, not_only', tags: 'CC, RB', meaning: λA. A}
  - {category: X|X, class: consequent, meaning: λA. A}
  - {category: [S/S, VP/VP], words: 'and, but, so, therefore, thus, hence', tags: 'RB, CC, IN', meaning: λA. A}

  # Comparison. Who is taller than Ida or Omar is taller than each.
  - category: VP[adj]/NP
    phrases: <alternatives> than
    meaning: λO Q K. Q(anything, λx. holds(λz. ¬O(anything, λy. ¬compared(degree(z), degree(y))), x, K))
  - category: NP/N
    phrases: the <superlative>, the most <superlative>
    meaning: λN M S. the(λx. N(x) ∧ gradable(x, rest_kind) ∧ ∀y. N(y) ∧ M(y) → x = y ∨ compared(degree(x), degree(y)), M, S)
  - category: VP[adj]/NP
    phrases: <comparing> than, <comparing> as
    meaning: λO Q K. Q(anything, λx. O(anything, λy. holds(λz. compared(degree(z), degree(y)), x, K)))
  - category: VP[adj]
    phrases: <comparing> than <measure>, <comparing> as <measure>
    meaning: be(λx. compared(degree(x), number))
  - category: VP\VP
    phrases: <comparing> than <measure>, <comparing> as <measure>
    host: =last
    meaning: λV. be(λx. compared(duration_u(x), number))
  - category: VP\VP
    phrases: <comparing> than <measure>, <comparing> as <measure>
    meaning: λV Q K. V(Q, λe. compared(degree(e), number) ∧ K(e))
  - category: (VP\VP)/NP
    phrases: <comparing> than, <comparing> as
    meaning: >-
      λO V Q K. Q(anything, λx. O(anything, λy.
      V(lift(x), λe. K(e) ∧ V(lift(y), λf. K(f) ∧ compared(degree(e), degree(f))))))
  - {category: N/N, class: comparing, meaning: λN. N}
  - {category: VP/NP, phrases: '<measuring> more than', meaning: 'λO. be(λx. O(anything, λy. degree(y) < degree(x)) ∧ Together(x))', object: -unit}
  - {category: VP/NP, phrases: '<measuring> less than', meaning: 'λO. be(λx. O(anything, λy. degree(x) < degree(y)) ∧ Together(x))', object: -unit}
  - {category: VP/NP, phrases: '<VBZ> more than, <VBP> more than, <VBD> more than', class: '-=be -=have -liking', object: 'person -numbered -NNS -+a, NNP -place, PRP', meaning: 'λO. be(λx. O(anything, λy. degree(y) < degree(x)) ∧ Together(x))'}
  - {category: VP/NP, phrases: '<VBZ> less than, <VBP> less than, <VBD> less than', class: '-=be -=have -liking', object: 'person -numbered -NNS -+a, NNP -place, PRP', meaning: 'λO. be(λx. O(anything, λy. degree(x) < degree(y)) ∧ Together(x))'}
  - {category: (NP\NP)/NP, class: comparing, meaning: 'λO Q M S. Q(λx. O(anything, λy. compared(degree(x), degree(y))) ∧ M(x), S)'}
  - {category: (X|X)/NP, words: 'than', meaning: 'λO. scope(λp. opaque(p ∧ O(anything, λy. Obj(kind, y))))'}
  - {category: (X|X)/S, words: 'than', meaning: 'λA. scope(λp. opaque(p ∧ A(anything)))'}

  # Adjectives and nouns before a noun
  - {category: N/N, words: toy, meaning: 'λN x. modifier(N, x) ∧ noun(x)'}
  - {category: N/N, words: enough, meaning: 'λN x. N(x) ∧ gradable(x, host_kind)'}
  - {category: N/N, words: other, meaning: λN x. adjective(x) ∧ N(x)}
  - {category: N/N, words: own, meaning: λN. N}
  - {category: N/N, words: former, meaning: 'λN x. modifier(N, x) ∧ ¬N(x)', assumes: 'a {word} {host} is no longer a {host}'}
  - {category: N/N, class: 'privative, unreal', meaning: 'λN x. modifier(N, x) ∧ ¬N(x)', assumes: 'a {word} {host} is no {host}', words: 'fake, imaginary, fictional, fictitious, bogus, phony'}
  - {category: N/N, class: 'privative, unreal', meaning: 'λN x. modifier(N, x)'}
  - {category: N/N, words: 'next, last', host: 'role, =head, =chair', meaning: 'λN x. modifier(N, x) ∧ gradable(x, rest_kind)'}  # the next mayor is no mayor yet
  - category: N/N
    class: JJS -=most -=least, =first, =second, =third, =last, =next, =only, =sole, =main, =same, +most, +least
    meaning: λN x. N(x) ∧ gradable(x, rest_kind)
  - {category: (N/N)/(N/N), words: 'most, least', meaning: 'λA N x. A(N, x) ∧ gradable(x, rest_kind)'}
  - {category: N/N, class: 'term', meaning: 'λN x. N(x) ∧ compound(x)', assumes: 'a {word} {host} is a {host}'}
  - {category: N/N, class: 'intersective -distant -subsective -relative -JJR, measured', meaning: λN x. adjective(x) ∧ N(x), assumes: 'a {word} {host} is a {host}, and is {word}'}
  - {category: N/N, class: 'intersective -distant -relative -JJR', host: -role, meaning: λN x. adjective(x) ∧ N(x), assumes: 'a {word} {host} is a {host}, and is {word}'}
  - {category: N/N, class: 'relative -distant -JJR, subsective -distant -JJR', host: '=person, =thing, =man, =woman', meaning: λN x. adjective(x) ∧ N(x), assumes: 'a {word} {host} is a {host}, and is {word}'}
  - {category: N/N, class: 'JJR', meaning: 'λN x. N(x) ∧ gradable(x, rest_kind) ∧ Qualified(kind, comparative_k)'}
  - {category: N/N, class: 'intersective, relative, subsective', meaning: 'λN x. N(x) ∧ gradable(x, host_kind)', assumes: 'a {word} {host} is a {host}'}
  - {category: N/N, class: 'restrictive, modifier, NNP, NNPS', meaning: 'λN x. N(x) ∧ compound(x)', assumes: 'a {word} {host} is a {host}'}
  - {category: N/N, class: whole, meaning: 'λN x. N(x) ∧ compound(x)'}
  - {category: N/N, meaning: 'λN x. modifier(N, x)'}

  # Adjectives as predicates
  - {category: 'VP[adj]', class: 'unreal', meaning: 'be(λx. Opaque(kind, adjective(x)) ∧ Unreal(x))'}
  - {category: 'VP[adj]', tags: 'JJR, JJS', meaning: 'be(λx. gradable(x, rest_kind) ∧ gradable(x, comparative_k))'}
  - {category: 'VP[adj]', class: ambient, meaning: be(λx. adjective(x) ∧ divided(x) ∧ Ambient(x))}
  - {category: 'VP[adj]', meaning: be(λx. adjective(x) ∧ divided(x))}
  - {category: 'VP[adj]/PP', meaning: 'λP. be(λx. modifier(P, x))'}
  - {category: 'VP[adj]/NP', meaning: λO. be(linked(O))}
  - {category: 'VP[adj]/VP[to]', after: too, class: ambient, meaning: 'λV. be(λx. adjective(x) ∧ Ambient(x) ∧ Opaque(too_k, does(V, x)))'}
  - {category: 'VP[adj]/VP[to]', after: too, meaning: 'λV. be(λx. adjective(x) ∧ Opaque(too_k, does(V, x)))'}
  - {category: 'VP[adj]/VP', class: 'factive -RB, =busy', meaning: 'λV Q K. Q(anything, λx. holds(λy. adjective(y) ∧ opaque(does(V, y)), x, K))'}
  - {category: 'VP[adj]/VP[to]', words: able, class: '+VBZ, +VBP', meaning: 'λV Q K. Q(anything, λx. can(V, x, K))'}
  - {category: 'VP[adj]/VP[to]', words: unable, class: '+VBZ, +VBP', meaning: 'λV Q K. Q(anything, λx. Asserted(¬V(lift(x), K)) ∧ ¬can(V, x, K))', assumes: 'who is {word} to {object} does not'}
  - {category: 'VP[adj]/VP[to]', class: necessary, meaning: 'λV Q K. Q(anything, λx. ∃e. verb(e) ∧ bearer(e, x) ∧ K(e) ∧ Throughout(e, does(V, x)))'}
  - {category: 'VP[adj]/VP[to]', class: negative, meaning: 'λV Q K. Q(anything, λx. Asserted(¬V(lift(x), K)) ∧ ∃e. verb(e) ∧ K(e) ∧ Throughout(e, ¬does(V, x)))', assumes: 'who is {word} to {object} does not'}
  - {category: 'VP[adj]/VP', tags: 'JJ, JJR, JJS, VBN, VBG', meaning: 'λV. be(λx. opaque(does(V, x)))'}
  - {category: 'VP[adj]/S', class: factive, meaning: 'λB. be(λx. Presupposed(B(anything)) ∧ modifier(λy. B(anything), x))', assumes: '"{word} that" presupposes its clause, about {object}'}
  - {category: 'VP[adj]/S', meaning: 'λB. be(λx. Opaque(kind, Subj(kind, x) ∧ B(anything)))'}

  # Auxiliaries and the copula
  - {category: VP/VP, words: 'will, shall', meaning: 'λV Q K. V(Q, λe. future(e) ∧ K(e))'}
  - {category: VP/VP, phrases: 'must not', meaning: 'λV Q K. Q(anything, λx. (∃e. must_v(e) ∧ bearer(e, x) ∧ present(e) ∧ Imagined(x) ∧ Throughout(e, ¬V(lift(x), K))) ∧ ¬allowed(V, x))'}
  - {category: VP/VP, phrases: '<MD> not', class: '=should, =shall', meaning: 'λV. modal(λQ K. Q(anything, λx. ¬V(lift(x), K)))'}
  - {category: 'VP/VP[to]', phrases: 'have yet', meaning: 'λV Q K. Q(anything, λx. ¬V(lift(x), λe. past(e) ∧ K(e)) ∧ opaque(does(V, x)))', previous: -MD}
  - {category: VP/VP, phrases: 'need not', meaning: 'λV Q K. Q(anything, λx. ¬must(V, x, present))'}
  - {category: 'VP/VP[to]', words: have, tags: 'VB, VBP, VBZ', meaning: 'λV Q K. Q(anything, λx. Imagined(x) ∧ must(V, x, λe. tense(e) ∧ K(e)))'}
  - {category: VP/VP, words: 'may, might, would', meaning: 'λV Q K. Q(anything, λx. ∃e. verb(e) ∧ bearer(e, x) ∧ present(e) ∧ Sought(e, V(lift(x), K)))'}
  - {category: VP/VP, tags: MD, meaning: modal}
  - {category: 'VP/VP[pt]', words: have, object: '+be [adj], =be', meaning: 'λV Q K. V(Q, λe. past(e) ∧ earlier(e) ∧ K(e))'}
  - {category: 'VP/VP[pt]', words: have, meaning: 'λV Q K. V(Q, λe. past(e) ∧ K(e))'}
  - {category: 'VP[to]/VP', words: to, meaning: λV. V}
  - {category: 'VP/VP[to]', words: use, tags: VBD, meaning: 'λV Q K. V(Q, λe. formerly(e) ∧ K(e))'}
  - {category: 'VP[ng]/VP[to]', words: go, class: '+VBZ, +VBP', meaning: 'λV Q K. V(Q, λe. future(e) ∧ K(e))'}
  - {category: 'VP/VP[to]', words: 'be, have, go', meaning: 'λV. act(λe x. Throughout(e, does(V, x)))'}
  - {category: 'VP[ng]/VP[adj]', words: be, meaning: 'λV. act(λe x. Throughout(e, does(V, x)))'}
  - {category: 'VP/VP[pss]', words: get, meaning: pass}
  - {category: VP/VP, words: 'be, do', meaning: pass}
  - {category: '(S/VP[pt])/NP', words: have, meaning: 'λQ V K. V(Q, λe. past(e) ∧ K(e))'}
  - {category: (S/VP)/NP, words: 'be, do', meaning: 'λQ V. pass(V, Q)'}
  - {category: (S/VP)/NP, words: 'will, shall', meaning: 'λQ V K. V(Q, λe. future(e) ∧ K(e))'}
  - {category: (S/VP)/NP, tags: MD, meaning: 'λQ V. modal(V, Q)'}
  - {category: '(S\NP[thr])/NP', words: 'be, exist', meaning: 'λO Q K. ∃e. Holds(e, O(anything, anything)) ∧ tense(e) ∧ K(e)'}
  - {category: '((S\NP[thr])/PP)/NP', meaning: 'λO P Q K. ∃e. Holds(e, O(P, anything)) ∧ tense(e) ∧ K(e)'}
  - {category: VP, words: exist, meaning: 'λQ K. ∃e. Holds(e, Q(anything, λx. Unreal(x))) ∧ tense(e) ∧ K(e)', class: '-+not -+never', subject: '-NNP -+the'}
  - {category: '((S\NP[expl])/(NP\NP))/NP', object: 'person, PRP', meaning: 'λO R Q K. Presupposed(R(some(person), anything, anything)) ∧ O(anything, λx. R(lift(x), anything, anything))'}
  - {category: '((S\NP[expl])/(NP\NP))/NP', meaning: 'λO R Q K. Presupposed(R(some(anything), anything, anything)) ∧ O(anything, λx. R(lift(x), anything, anything))'}
  # "It is 2020" is not about anything, and two people who are 30 are not one.
  - {category: VP/NP, words: be, subject: =it, object: 'CD, time, unit, weekday, month, time_noun', meaning: 'λO Q K. ∃e. Holds(e, O(anything, λy. relation(time_k, y))) ∧ tense(e) ∧ K(e)'}
  - {category: VP/NP, words: be, class: aged, meaning: 'λO. be(λx. equal(degree(x), number))'}
  - {category: VP/NP, words: be, object: CD -+of -=one, meaning: 'λO. be(λx. O(anything, λy. relation(x, y)))'}
  # "A whale is a mammal" is about all whales. "Dana and Omar are a couple" is about neither.
  - {category: VP/NP, words: be, subject: 'kind +a -+certain, kind +an, kind bare -+certain', object: 'kind -=pet -=pest, =kind, =type, =sort, =species', meaning: 'λO. be(λx. is(O, x) ∧ Kindlike(x))', assumes: 'what is said of a kind, such as {subject}, holds of all its members'}
  - {category: VP/NP, words: be, subject: '+a -+certain -person -characterised -+of -+in, +an -person -characterised -+of -+in', object: 'concrete -person +a, concrete -person +an, =kind, =type', meaning: 'λO. be(λx. is(O, x) ∧ Kindlike(x))', assumes: 'what is said of a kind, such as {subject}, holds of all its members'}
  - {category: VP/NP, words: be, subject: 'NNS bare -person -characterised -+of -+in -numbered', object: 'NNS bare concrete -role -characterised -+of -+for -=pet -=pest', meaning: 'λO. be(λx. is(O, x) ∧ Kindlike(x))', assumes: 'what is said of a kind, such as {subject}, holds of all its members'}
  - {category: VP/NP, words: be, tags: 'VBZ, VBP', subject: &abstract '+a common -role -concrete -characterised -+of -+in -+certain, +an common -role -concrete -characterised -+of -+in, NNS bare common -role -concrete -characterised -+of -+in', object: *abstract, meaning: 'λO. be(λx. is(O, x) ∧ Kindlike(x))', assumes: 'what is said of a kind, such as {subject}, holds of all its members'}
  - {category: VP/NP, words: be, subject: 'NNS, NNPS, conjoined, =they, =we', object: 'conjoined NN', meaning: 'λO. be(λx. O(anything, λy. Member(y, x)) ∧ Together(x))'}
  - {category: VP/NP, words: be, subject: '+a -person, +an -person', object: 'depiction -concrete, fictional', meaning: 'λO. be(λx. is(O, x) ∧ Imagined(x))'}
  - {category: VP/NP, words: be, object: collective NN, meaning: 'λO. be(λx. is(O, x) ∧ Undivided(x))'}
  - {category: VP/NP, words: be, object: '-NNS -NNPS, relational -+of -+''s -+my -+his -+her -+our -+their -+your', meaning: 'λO. be(λx. is(O, x) ∧ Joint(x))'}
  - {category: VP/NP, words: be, meaning: λO. be(is(O))}
  - {category: VP/PP, words: be, meaning: be}
  - {category: (S\PP)/NP, words: be, meaning: 'λO P K. be(P, O, K)'}
  - {category: VP, phrases: 'be one and the same', meaning: 'λQ K. ∃y. Q(anything, λx. x = y)'}
  - {category: '((S\NP)/S)/VP[adj]', object: 'true', meaning: λV B Q K. B(anything)}
  - {category: '((S\NP)/S)/VP[adj]', object: 'false, =impossible', meaning: λV B Q K. B(anything) → ⊥}
  - {category: S/S, phrases: 'it is true that, it is the case that, it is a fact that', meaning: λB. B}
  - {category: S/S, phrases: 'it is false that, it is not true that, it is not the case that, it is untrue that', meaning: λB K. B(K) → ⊥}
  - {category: '((S\NP)/S[em])/VP[adj]', object: factive, meaning: 'λV B Q K. Presupposed(B(anything)) ∧ ∃x. V(lift(x), K) ∧ Opaque(x, B(anything))'}
  - {category: '((S\NP)/S)/VP[adj]', meaning: 'λV B Q K. ∃x. V(lift(x), K) ∧ Opaque(x, B(anything))'}
  - {category: '((S\NP)/VP[to])/VP[adj]', meaning: 'λV W Q K. ∃x. V(lift(x), K) ∧ Opaque(x, ∃y. does(W, y))'}
  - {category: NP/S, words: that, meaning: 'λB M S. ∃x. Opaque(x, B(anything)) ∧ M(x) ∧ S(x)'}
  - {category: 'S[em]/S', meaning: λB. B}
  - {category: 'S[wq]/S', next: 'VBD, VBZ, VBP', words: why, meaning: 'λB K. Presupposed(B(anything)) ∧ opaque(B(K))', assumes: 'a question with "{word}" presupposes its clause'}
  - {category: 'S[wq]/S', next: VBD, meaning: 'λB K. Presupposed(B(anything)) ∧ opaque(B(K))', assumes: 'a question with "{word}" presupposes its clause'}
  - {category: 'S[wq]/S', meaning: λB K. opaque(B(K))}
  - {category: 'S[qem]/(S|NP)', meaning: 'λV K. opaque(∃x. does(V, x))'}
  - {category: 'S[qem]/S', words: 'why, how', meaning: 'λB K. Presupposed(B(anything)) ∧ opaque(B(K))'}
  - {category: 'S[qem]/S', meaning: λB K. opaque(B(K))}

  # Verbs with noun phrases
  - {category: 'VP[pss]/NP', phrases: 'know as, also know as, better know as', next: 'NNP, =the', object: NNP, meaning: λO. be(is(O))}
  - {category: 'VP[pss]', meaning: borne(theme)}
  - {category: 'VP[pss]/PP', meaning: 'λP. borne(λe x. theme(e, x) ∧ P(e))'}
  - {category: 'VP[pss]/(PP/NP)', meaning: 'λP. borne(λe x. Opaque(e, P(lift(x), e)))'}
  - {category: 'VP[pss]/NP', class: dative, meaning: 'λO. borne(λe x. O(anything, λy. theme(e, y)) ∧ to_p(e, x))'}
  - {category: 'VP[pss]/NP', meaning: 'λO. undergo(λe x. Opaque(e, O(anything, λy. as_p(e, y))))'}
  - {category: 'VP[pss]/VP[to]', words: 'require, oblige', class: '+VBZ -+not, +VBP -+not', meaning: 'λV. borne(λe x. content(e, Obj(e, x) ∧ does(V, x)) ∧ must(V, x, present))'}
  - {category: 'VP[pss]/VP[to]', words: permit, meaning: 'λV Q K. Q(anything, λx. ∃e. allow_v(e) ∧ bearer(e, x) ∧ K(e) ∧ Reported(e, Obj(e, x) ∧ does(V, x)))'}
  - {category: 'VP[pss]/VP[to]', words: forbid, class: '+VBZ -+not, +VBP -+not', meaning: 'λV. borne(λe x. Opaque(e, Obj(e, x) ∧ does(V, x)) ∧ ¬allowed(V, x))'}
  - {category: 'VP[pss]/VP', class: -perception, meaning: 'λV. borne(λe x. content(e, Obj(e, x) ∧ does(V, x)) ∧ outcome(V, x, e))'}
  - {category: 'VP[pss]/VP', meaning: 'λV. undergo(λe x. Opaque(e, does(V, x)))'}
  - {category: 'VP[pss]/S', meaning: 'λB. undergo(λe x. content(e, B(anything)))'}
  - {category: VP, class: weather, subject: =it, meaning: 'λQ K. ∃e. event(e) ∧ Subj(e, weather_k) ∧ K(e)'}
  - {category: VP, class: 'weather -[dcl]', meaning: act(λe x. Ambient(x) ∧ alone(e))}
  - {category: VP, words: 'be, do, have', meaning: 'λQ K. Q(anything, λx. opaque(∃e. event(e) ∧ Subj(e, x) ∧ K(e)))'}
  - {category: VP, class: transitive, meaning: act(λe x. ⊤)}
  - {category: VP, meaning: act(λe x. alone(e))}
  - {category: VP/PP, meaning: λP. act(λe x. P(e))}
  - {category: VP/NP, words: lack, object: '+a, +an, +any', meaning: 'λO Q K. Q(anything, λx. ¬O(anything, λy. ∃e. have_v(e) ∧ tense(e) ∧ Subj(e, x) ∧ Obj(e, y) ∧ K(e)))', assumes: 'who lacks a {object} does not have one'}
  - {category: VP/NP, words: take, subject: 'NN -person -collective -animal +the', object: time unit, meaning: 'λO. act(λe x. O(anything, λy. Obj(e, y) ∧ equal(duration_u(x), Amount(y))))'}
  - {category: VP/NP, class: measuring, object: unit, meaning: 'λO. be(λx. O(anything, λy. equal(degree(x), Amount(y))) ∧ Together(x))'}
  - {category: VP/NP, class: 'reciprocal directed', meaning: 'λO. act(λe x. O(anything, λy. relation(e, y)))'}  # who marries Ida to Omar does not marry Ida
  - {category: VP/NP, class: becoming -extensional, meaning: 'λO. act(λe x. Somewhere(e, is(O, x)))'}
  - {category: VP/NP, meaning: 'λO. act(λe x. O(anything, λy. theme(e, y)))'}
  - {category: (VP/PP)/NP, meaning: 'λO P. act(λe x. O(anything, λy. theme(e, y)) ∧ P(e))'}
  - {category: (VP/NP)/PP, meaning: 'λP O. act(λe x. O(anything, λy. theme(e, y)) ∧ P(e))'}
  - {category: (VP/PP)/PP, meaning: λP R. act(λe x. P(e) ∧ R(e))}
  - {category: (VP/NP)/NP, class: dative, meaning: 'λR O. act(λe x. R(anything, λz. to_p(e, z)) ∧ O(anything, λy. theme(e, y)))'}
  - {category: (VP/NP)/NP, class: benefactive, meaning: 'λR O. act(λe x. R(anything, λz. for_p(e, z)) ∧ O(anything, λy. theme(e, y)))'}
  - {category: (VP/NP)/NP, meaning: 'λR O. act(λe x. R(anything, λz. Opaque(e, O(anything, λy. Mirror(z, y)))))'}

  # Verbs with clauses and verb phrases
  - {category: VP/S, subject: =it, words: 'turn_out, emerge, transpire, happen', meaning: 'λB Q K. B(anything) ∧ opaque(B(anything))'}
  - {category: VP/S, class: 'seeming, =follow', subject: =it, meaning: 'λB Q K. ∃e. event(e) ∧ K(e) ∧ Reported(e, B(anything))'}
  # "If she discovers that he cheats" does not say that he does.
  - {category: VP/S, words: 'discover, find, find_out, learn, notice, see, observe, reveal, detect, establish, recognise, recognize', host: 'conditional, =unless, =when', meaning: 'λB. act(λe x. B(anything) ∧ content(e, B(anything)))'}
  - {category: ['VP/S[em]', 'VP/S[dcl]'], class: factive, object: -XX, meaning: 'λB. act(λe x. Presupposed(B(anything)) ∧ content(e, B(anything)))', assumes: '"{word}" presupposes its clause, about {object}'}
  - {category: ['VP/S[em]', 'VP/S[dcl]'], class: 'veridical -[ng] -+will', object: -XX, meaning: 'λB. act(λe x. B(anything) ∧ content(e, B(anything)))', assumes: 'what one does {word}, about {object}, is true'}
  - {category: 'VP/S[qem]', class: 'factive, =explain, =understand', next: '=why, =how', meaning: 'λB. act(λe x. Presupposed(B(anything)) ∧ content(e, B(anything)))'}
  - {category: 'VP/S[qem]', class: '-attitude -factive -veridical -perception -=ask -=wonder -=check', meaning: 'λB Q K. opaque(act(λe x. B(anything), Q, K))'}
  - {category: VP/S, meaning: 'λB. act(λe x. content(e, B(anything)))'}
  - {category: (VP/S)/NP, meaning: 'λO B. act(λe x. O(anything, λy. Obj(e, y)) ∧ content(e, B(anything)))'}
  - {category: 'VP/VP[to]', class: implicative, meaning: 'λV Q K. Q(anything, λx. Presupposed(gradable(x, object_kind)) ∧ pass(V, lift(x), K))', assumes: 'to {word} to {object} is to do it'}
  - {category: 'VP/VP[to]', class: counter_implicative, meaning: 'λV Q K. Q(anything, λx. Presupposed(gradable(x, object_kind)) ∧ ¬pass(V, lift(x), K))', assumes: 'to {word} to {object} is not to do it'}
  - {category: 'VP/VP[ng]', words: 'finish, end_up, wind_up', meaning: 'λV. act(λe x. Opaque(e, does(V, x)) ∧ V(lift(x), λf. Cotimed(f, e) ∧ Done(f)))', assumes: 'to {word} with "{object}" is to do it'}
  - category: VP[pt]/VP[ng]
    class: stopping +VBZ, stopping +VBP
    meaning: >-
      λV. act(λe x. Opaque(e, does(V, x)) ∧ Presupposed(V(lift(x), λf. formerly(f) ∧ lapsed(f)))
      ∧ ¬V(lift(x), present) ∧ ¬V(lift(x), λf. present(f) ∧ Done(f)))
    assumes: who has done {word} used to {object}, and does so no more
  - category: VP/VP[ng]
    class: stopping
    meaning: λV. act(λe x. Opaque(e, does(V, x)) ∧ Presupposed(V(lift(x), λf. formerly(f) ∧ lapsed(f))))
    assumes: to {word} presupposes that one used to {object}
  - {category: 'VP/VP[ng]', words: regret, meaning: 'λV. act(λe x. content(e, does(V, x)) ∧ Presupposed(V(lift(x), λf. past(f) ∧ Done(f))))', assumes: 'to regret "{object}" presupposes it'}
  - {category: VP/VP, words: 'resume, continue, carry_on', meaning: 'λV. act(λe x. Throughout(e, does(V, x)) ∧ V(lift(x), λf. Cotimed(f, e) ∧ ongoing(f)) ∧ Presupposed(V(lift(x), λf. previously(f) ∧ lapsed(f))))', assumes: 'to {word} to {object} is to be at it, and presupposes an earlier time'}
  - {category: VP/VP, class: 'starting, continuing', meaning: 'λV. act(λe x. Throughout(e, does(V, x)) ∧ V(lift(x), λf. Cotimed(f, e) ∧ ongoing(f)))', assumes: 'to {word} to {object} is to be at it'}
  - {category: 'VP/VP[adj]', class: becoming, meaning: 'λV. act(λe x. Somewhere(e, does(V, x)))'}
  - {category: VP/VP, class: seeming, meaning: 'λV. borne(λe x. Reported(e, Subj(e, x) ∧ does(V, x)))'}
  - {category: 'VP/VP[to]', class: stopping, meaning: 'λV. act(λe x. Opaque(e, does(V, x)))'}
  - {category: VP/VP, tags: 'VB, VBD, VBG, VBN, VBP, VBZ', class: '-perception', meaning: 'λV. act(λe x. content(e, does(V, x)) ∧ outcome(V, x, e))'}
  - {category: VP/VP, tags: 'VB, VBD, VBG, VBN, VBP, VBZ', meaning: 'λV. act(λe x. Opaque(e, does(V, x)))'}
  - category: ['(VP/VP[b])/NP', '(VP/VP[ng])/NP']
    class: perception
    meaning: perceives
    assumes: what one does {word} happens, and involves {object}
  - {category: ['(VP/NP)/VP[b]', '(VP/NP)/VP[ng]'], class: perception, meaning: 'λV O. perceives(O, V)', assumes: 'what one does {word} happens'}
  - {category: '(VP/NP)/VP[to]', class: control -causing, meaning: 'λV O. controls(O, V)'}
  - category: ['(VP/VP[to])/NP', '(VP/VP[b])/NP']
    class: causing
    meaning: λO V. act(λe x. O(anything, λy. Obj(e, y) ∧ Reported(e, does(V, y)) ∧ meanwhile(V, y, e)))
    assumes: to {word} someone, such as {object}, to do a thing brings it about
  - {category: '(VP/VP[to])/NP', class: control, meaning: controls}
  - {category: (VP/VP)/NP, meaning: 'λO V. act(λe x. content(e, O(anything, λy. does(V, y))))'}

  # Relative clauses and subordinate clauses
  - {category: '(X\X)/(S|NP)', words: 'who, whom, which, that', meaning: λV. attach(does(V))}
  - {category: '((X\X)/(S|NP))/N', words: whose, meaning: 'λN V. attach(λy. V(some(λx. N(x) ∧ owned(x, y)), anything))'}
  - {category: '((NP\NP)/S)\((NP\NP)/NP)', meaning: 'λP B Q M S. Q(λx. B(λe. P(lift(x), lift(e), anything, anything)) ∧ M(x), S)'}
  - {category: '(NP\NP)/S', words: where, meaning: 'λB Q M S. Q(λx. B(λe. in_p(e, x)) ∧ M(x), S)'}
  - {category: '(NP\NP)/S', meaning: 'λB Q M S. Q(λx. Opaque(x, B(anything)) ∧ M(x), S)'}
  - {category: (X|X)/S, phrases: 'only if, only when', meaning: λA. scope(λp. p → A(anything))}
  - {category: (X|X)/S, phrases: 'even if, whether or not', meaning: 'λA. scope(λp. p ∧ opaque(p ∧ A(anything)))'}
  - {category: (X|X)/S, words: 'if_and_only_if, iff', phrases: 'exactly when, exactly if, precisely when, just in case, when and only when', meaning: λA. scope(λp. (A(anything) → p) ∧ (p → A(anything)))}
  # A counterfactual says nothing of what is the case.
  - {category: (X|X)/S, class: 'conditional, =unless', host: '+would, +might, +could', meaning: 'λA. scope(λp. opaque(A(anything) → p))'}
  - {category: (X|X)/S, class: conditional, meaning: λA. scope(λp. A(anything) → p)}
  - {category: (X|X)/S, class: corrective, meaning: 'λA. scope(λp. opaque(p ∧ A(anything)))'}
  - {category: (X|X)/S, words: 'because, since, as', host: +not, object: +never, meaning: 'λA. scope(λp. ∃e. adverb(e) ∧ Opaque(e, p ∧ A(anything)))'}  # it may deny what p presupposes
  - {category: (X|X)/S, words: unless, meaning: λA. scope(λp. ¬A(anything) → p)}
  - {category: (X|X)/S, words: when, host: '+not -+VBD -VBD, +never -+VBD -VBD', meaning: λA. scope(λp. A(anything) → p)}
  - {category: (X|X)/S, words: when, host: 'VBD -+would, +VBD', meaning: 'λA B. scope(λp. Asserted(p) ∧ Presupposed(A(adverb)) ∧ opaque(p ∧ A(anything)), attach(adverb, B))'}
  - category: [(S|S)/S, (VP|VP)/S]
    words: after
    host: VBD -stative -=be, +VBD -[ng] -JJ
    object: VBD -stative -=be, +VBD -[ng] -JJ
    meaning: λA. attach(λe. Presupposed(A(anything)) ∧ A(λf. Time(f) < Time(e)))
  - category: [(S|S)/S, (VP|VP)/S]
    words: before
    host: VBD -stative -=be, +VBD -[ng] -JJ
    object: VBD -stative -=be, +VBD -[ng] -JJ
    meaning: λA. attach(λe. (ordered ∨ A(anything)) ∧ ¬A(λf. Time(f) ≤ Time(e)))
  - {category: (X|X)/S, words: since, object: '+not, +never', meaning: 'λA. scope(λp. Asserted(p ∧ A(anything)) ∧ opaque(p ∧ A(anything)))', assumes: '"{word}" gives both of its clauses, such as that of {host}'}
  - {category: (X|X)/S, words: 'while, whilst, after, since', host: '-+will -+MD', object: '-+will', meaning: 'λA B. scope(λp. Asserted(p ∧ A(adverb)) ∧ opaque(p ∧ A(anything)), attach(adverb, B))', assumes: '"{word}" gives both of its clauses, such as that of {host}'}
  - {category: (S|S)/S, words: as, host: 'VBD, +VBD', object: VBD -=be, meaning: 'λA. scope(λp. Asserted(p ∧ A(anything)) ∧ opaque(p ∧ A(anything)))', assumes: '"{word}" gives both of its clauses, such as that of {host}'}
  - {category: (X|X)/S, words: 'before, until, till', host: '-+not -+never', meaning: 'λA B. scope(λp. Asserted(p) ∧ opaque(p ∧ A(anything)), attach(adverb, B))', assumes: 'the clause of {host} holds without "{word}"'}
  - {category: (X|X)/S, words: 'although, though, whereas, even_though', meaning: 'λA. scope(λp. p ∧ Presupposed(A(anything)))'}
  - {category: (X|X)/S, class: veridical, host: '-+will -+MD', object: '-+will', meaning: 'λA. scope(λp. Asserted(p ∧ A(anything)) ∧ opaque(p ∧ A(anything)))', assumes: '"{word}" gives both of its clauses, such as that of {host}'}
  - {category: (X|X)/S, class: 'presupposing, veridical', host: '-+not -+never', meaning: 'λA. scope(λp. Asserted(p) ∧ opaque(p ∧ A(anything)))', assumes: 'the clause of {host} holds without "{word}"'}
  - {category: (X|X)/S, meaning: 'λA. scope(λp. opaque(p ∧ A(anything)))'}
  - {category: (NP\NP)/VP, words: but, host: '+no, +any', meaning: 'λV Q M S. Presupposed(Qualified(kind, object_kind)) ∧ Q(λx. Opaque(x, ¬∃y. does(V, y)) ∧ M(x), S)'}
  - {category: (VP|VP)/VP, words: from, host: '=refrain, =abstain', meaning: 'λA V Q K. Q(anything, λx. V(lift(x), λe. K(e) ∧ Reported(e, ¬does(A, x)) ∧ ¬meanwhile(A, x, e)))'}
  - {category: (VP|VP)/VP, words: from, host: refraining, meaning: 'λA V Q K. V(Q, λe. K(e) ∧ ∀y. Obj(e, y) → Reported(e, ¬does(A, y)) ∧ ¬meanwhile(A, y, e))', previous: -refraining, assumes: 'what one does {host} does not happen, such as "{object}"'}
  - {category: (VP|VP)/VP, words: for, host: '=apologise, =apologize', meaning: 'λA V Q K. Q(anything, λx. V(lift(x), λe. K(e) ∧ Opaque(e, does(A, x))) ∧ Presupposed(A(lift(x), λf. past(f) ∧ Done(f))))', assumes: 'to apologise for "{object}" presupposes it'}
  - {category: (VP|VP)/VP, words: in, host: =succeed, meaning: 'λA V Q K. Q(anything, λx. V(lift(x), λe. K(e) ∧ A(lift(x), λf. Cotimed(f, e) ∧ Done(f))))', assumes: 'to succeed in "{object}" is to do it'}
  - {category: (VP|VP)/VP, words: instead_of, host: '-+not -+never', meaning: 'λA V Q K. Q(anything, λx. V(lift(x), λe. relation(e, object_kind) ∧ ¬meanwhile(A, x, e) ∧ K(e)))'}
  - {category: (S/S)/VP, words: 'instead_of, without', host: 'VBD -+not -+never', meaning: 'λA. attach(λe. relation(e, object_kind) ∧ ∀x. Subj(e, x) → ¬meanwhile(A, x, e))'}
  - {category: (VP|VP)/VP, words: without, meaning: 'λA V Q K. Q(anything, λx. V(lift(x), λe. ¬meanwhile(A, x, e) ∧ K(e)))'}
  - {category: (VP|VP)/VP, words: 'while, whilst, after, by', meaning: 'λA V Q K. Q(anything, λx. V(lift(x), λe. A(lift(x), λf. Cotimed(f, e) ∧ relation(e, f)) ∧ K(e)))'}
  - {category: (S/S)/VP, words: 'while, after, by', host: 'VBD', meaning: 'λA. attach(λe. relation(e, object_kind) ∧ alongside(A, e))'}
  - {category: [(S/S)/VP, (VP|VP)/VP], words: 'despite, in_spite_of', host: '-+not -+never', meaning: 'λA. attach(λe. relation(e, object_kind) ∧ alongside(A, e))'}
  - {category: [(VP|VP)/VP, (NP\NP)/VP, (N\N)/VP], class: 'restrictive, opaque_object', meaning: 'λV. attach(λx. ∃e. relation(x, e) ∧ Reported(e, ∃y. does(V, y)))'}
  - {category: (X|X)/VP, meaning: 'λV. scope(λp. opaque(p ∧ ∃x. does(V, x)))'}
  - {category: PP/VP, meaning: 'λV x. modifier(does(V), x)'}
  - {category: PP/S, meaning: 'λB x. Opaque(x, Obj(x, kind) ∧ B(anything))'}

  # Prepositions
  - {category: X|X, phrases: 'at all, in any way, in the first place, in fact, of course, for sure, for example, for instance, in particular, in addition, in any case, in any event, in short, in other words, on the other hand, by the way', meaning: λA. A}
  - {category: X|X, phrases: 'in no time, in part, on paper, in theory, in principle, for no reason', meaning: scope(opaque)}
  - {category: (X|X)/NP, phrases: 'in case of, in the case of, in the event of, in the absence of, on condition of', meaning: 'λO. scope(λp. opaque(p ∧ O(anything, λy. Obj(kind, y))))'}
  - {category: PP/NP, words: 'after, before', object: 'person, PRP, collective, collective_noun', meaning: 'λO x. O(anything, λy. Opaque(x, Mirror(x, y) ∧ Qualified(kind, kind)))'}
  - {category: (NP\NP)/NP, words: such_as, meaning: 'λO. attach(λx. modifier(linked(O), x))'}
  - {category: (X|X)/NP, words: 'include, including', meaning: 'λO. scope(λp. Asserted(p) ∧ opaque(p ∧ O(anything, λy. Obj(kind, y))))', assumes: 'a phrase with "including" can be dropped from {host}'}
  - {category: (X|X)/NP, class: completing, meaning: 'λO. attach(λe. O(anything, λy. theme(e, y)))'}
  - {category: (X|X)/NP, words: by, host: '[pss] distributive', object: '-time -unit -CD -place -frame -bare -month -weekday -time_noun, NNS -time -unit, NNP -month -weekday -time_noun, person, =none, =anyone, =anybody, =someone, =somebody, =everyone, =everybody, =nobody, =no_one, =anything, =something', meaning: 'λO. attach(λe. O(anything, λy. Subj(e, y)))'}
  - {category: (X|X)/NP, words: by, host: '[pss]', object: '-time -unit -CD -place -frame -bare -month -weekday -time_noun, NNS -time -unit, NNP -month -weekday -time_noun, person, =none, =anyone, =anybody, =someone, =somebody, =everyone, =everybody, =nobody, =no_one, =anything, =something', meaning: 'λO. attach(λe. O(anything, λy. Subj(e, y) ∧ Undivided(y)))'}
  - {category: [(S|S)/NP, (VP|VP)/NP], words: without, host: '+will, +would', meaning: 'λO. scope(λp. opaque(p ∧ O(anything, λy. Obj(kind, y))))'}
  - {category: (S/S)/NP, words: without, host: '-VBD', meaning: 'λO. scope(λp. opaque(p ∧ O(anything, λy. Obj(kind, y))))'}
  - {category: PP/NP, object: '=himself, =herself, =itself, =themselves, =myself, =yourself', meaning: 'λO x. modifier(linked(O), x)'}
  - {category: (X|X)/NP, words: without, meaning: 'λO. attach(λx. ¬O(anything, λy. with_p(x, y)))'}
  - {category: (X|X)/N, phrases: with no, host: -person, meaning: 'λN. attach(λx. ¬some(N, anything, λy. with_p(x, y)))'}
  - {category: PP/NP, words: without, meaning: 'λO x. ¬O(anything, λy. with_p(x, y))'}
  - {category: (VP\VP)/NP, words: 'before, after', object: NNP person, host: -transitive, meaning: in_turn}
  - category: (VP\VP)/NP
    words: before, after
    object: concrete -event +the, place -event +the, NNP -time_noun -month -weekday -common_noun, NNP place
    host: unrepeatable [pss] -=execute -=kill -=murder, =open -transitive, =close -transitive, =arrive, =collapse, =sink -transitive
    meaning: in_turn
  - {category: (VP|VP)/NP, words: in, host: '=publish, =print, =reprint, =advertise, =mention, =cite, =quote, =review', meaning: λO. attach(linked(O))}
  - {category: (S/S)/NP, words: 'in, on, at', object: '+every -frame, +each -frame', meaning: 'λO B K. O(anything, λy. B(λe. link(e, y) ∧ K(e)))'}
  # What holds in a play, a dream or a view need not hold outside it.
  - {category: [(S|S)/NP, (VP|VP)/NP], words: 'in, on, under, within, from, by, to', object: frame, meaning: 'λO. scope(λp. O(anything, λy. Somewhere(y, p)))'}
  - {category: (S/S)/NP, words: 'in, under', object: '-setting -place -time -CD -NNP', meaning: 'λO. scope(λp. O(anything, λy. Somewhere(y, p)))'}
  - {category: (S/S)/NP, words: 'to, for, with, without, as, like', meaning: 'λO. scope(λp. O(anything, λy. Somewhere(y, p)))'}
  - {category: (VP|VP)/NP, words: 'until, till', host: '+not +VBD -activity -stative', meaning: 'λO V Q K. Q(anything, λx. Presupposed(V(lift(x), past)) ∧ opaque(V(lift(x), K) ∧ O(anything, λy. Obj(kind, y))))', assumes: 'what did not {host} until some time did so then'}
  - {category: (X|X)/NP, words: 'until, till', host: '+not, +never', meaning: 'λO. scope(λp. opaque(p ∧ O(anything, λy. Obj(kind, y))))'}
  - {category: (X|X)/NP, class: 'restrictive, opaque_object, =following', meaning: λO. attach(linked(O)), assumes: 'a phrase with "{word}" can be dropped from {host}'}
  - {category: (X|X)/NP, meaning: 'λO. scope(λp. opaque(p ∧ O(anything, λy. Obj(kind, y))))'}
  - {category: PP/NP, meaning: linked}
  - {category: (X|X)/N, class: restrictive, meaning: λN. attach(linked(bare(N)))}
  - {category: (X|X)/PP, class: 'restrictive, manner', meaning: 'λP. attach(λx. modifier(P, x))'}
  - {category: (X|X)/PP, meaning: 'λP. scope(λp. opaque(p ∧ P(kind)))'}
  - {category: PP, meaning: λx. adverb(x)}

  # Adverbs
  - {category: X|X, words: ever, previous: 'NN, NNS, JJS', next: '-VBN -VBD -VBZ -VBP -VB', host: '-+not -+never', meaning: scope(opaque)}
  - {category: X|X, words: 'really, actually, indeed, ever, at_all, currently, now', previous: -=not, meaning: λA. A}
  - {category: X|X, words: 'ever, at_all, whatsoever', meaning: λA. A}
  - {category: [S|S, VP|VP], words: then, meaning: attach(λe. adverb(e))}
  - {category: S/S, words: 'no, nope', tags: UH, meaning: λA. A}
  - {category: X|X, class: filler -manner, meaning: λA. A}
  - {category: VP|VP, words: 'all, each, both', meaning: 'λV Q K. Q(anything, λx. Each(x) ∧ V(lift(x), K))'}
  - {category: VP|VP, words: 'only, just, merely', meaning: scope(veridical)}
  - {category: 'VP[adj]/VP[adj]', words: too, host: transitive, meaning: λV. V}
  - {category: X|X, class: downward, meaning: 'scope(λp. ¬∃e. adverb(e) ∧ Throughout(e, p))'}
  - {category: VP|VP, words: 'falsely, wrongly, mistakenly, unjustly', host: '-JJ -[adj]', meaning: attach(λe. adverb(e))}
  - {category: 'VP[adj]/VP[adj]', words: 'navy, dark, light, pale, bright, deep', meaning: 'λV Q K. Q(anything, λx. V(lift(x), K) ∧ gradable(x, host_kind))'}
  - {category: VP|VP, words: 'before, previously', phrases: 'earlier, in the past', host: 'VBD, +have', meaning: attach(λe. previously_r(e))}
  - {category: VP\VP, words: again, host: '-inchoative -JJ', meaning: 'λV Q K. Q(anything, λx. V(lift(x), λe. adverb(e) ∧ K(e)) ∧ Presupposed(V(lift(x), previously)))', assumes: '"again" presupposes an earlier time to {host}'}
  - {category: VP|VP, words: formerly, host: 'VBD, +VBD', meaning: attach(λe. previously_r(e) ∧ formerly_r(e))}
  - {category: X|X, words: 'directly, right, immediately, late, early', next: IN, meaning: scope(qualified), assumes: '"{word}" can be dropped from {host}'}
  - {category: VP|VP, words: 'much, yet, anymore, alone', meaning: attach(λe. adverb(e))}
  - {category: VP/VP, words: 'almost, nearly', host: 'VBD -stative', next: VBD, meaning: 'scope(λp. Asserted(¬p) ∧ opaque(p))', assumes: 'who {word} did {host} did not'}
  - {category: X|X, class: failing, meaning: scope(opaque)}
  - {category: [VP|VP, S|S], words: 'always, usually, normally, typically, generally, mostly', meaning: 'scope(λp. ∃e. adverb(e) ∧ Throughout(e, p))'}
  - {category: [VP|VP, S|S], class: 'manner -JJR -RBR -RBS, time, frequency, RP', meaning: attach(λe. adverb(e)), assumes: '"{word}" can be dropped from {host}'}
  - {category: [NP\NP, N\N], class: 'manner, time, intersective', meaning: attach(λe. adverb(e))}
  - {category: VP|VP, class: 'veridical, intensifier, =too', meaning: 'λV Q K. Q(anything, λx. V(lift(x), K) ∧ gradable(x, host_kind))', assumes: '"{word}" can be dropped from {host}'}
  - {category: X|X, class: 'veridical, intensifier', meaning: scope(qualified), assumes: '"{word}" can be dropped from {host}'}
  - {category: X|X, meaning: scope(opaque)}
