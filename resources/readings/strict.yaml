# The strict reading: only what a careful reader must accept. docs/semantics.md explains the format.
# Its templates are those of resources/templates.yaml, unchanged.

conventions: [fixed_expressions, degrees, open_scope, word_sorts, relation_laws, open_conditions]

# The lemma A stands for any lemma: A_p is any preposition.
axioms:
  - ∀x y. A_of(x, y) → of_p(x, y)

# These link content words, so only a system that has knowledge of words uses them.
word_axioms:
  - ∀x y. A_n(x) ∧ A_of(x, y) → ∃e. have_v(e) ∧ Subj(e, y) ∧ Obj(e, x) ∧ Present(e) ∧ Complete(e)
  - ∀e x y. own_v(e) ∧ Subj(e, y) ∧ Obj(e, x) ∧ Present(e) → of_p(x, y)
  # Where something stands, sits or lies is where it is.
  - ∀e x y. stand_v(e) ∧ Subj(e, x) ∧ A_p(e, y) ∧ Present(e) → A_p(x, y)
  - ∀e x y. sit_v(e) ∧ Subj(e, x) ∧ A_p(e, y) ∧ Present(e) → A_p(x, y)
  - ∀e x y. lie_v(e) ∧ Subj(e, x) ∧ A_p(e, y) ∧ Present(e) → A_p(x, y)
  - ∀e x y. hang_v(e) ∧ Subj(e, x) ∧ A_p(e, y) ∧ Present(e) → A_p(x, y)
  # One dies once.
  - ∀e f x. die_v(e) ∧ Subj(e, x) ∧ die_v(f) ∧ Subj(f, x) → month_u(e) ≤ month_u(f)
  - ∀e f x. die_v(e) ∧ Subj(e, x) ∧ die_v(f) ∧ Subj(f, x) → Time(e) ≤ Time(f)
  - ∀e f x. die_v(e) ∧ Subj(e, x) ∧ be_v(f) ∧ At(f, alive_a(x)) → end_u(f) ≤ Time(e) ∧ ¬unended_a(f)
  # Marriage
  - ∀x y. husband_n(x) ∧ husband_of(x, y) → married_to_p(x, y)
  - ∀x y. wife_n(x) ∧ wife_of(x, y) → married_to_p(x, y)
  - ∀x y. husband_n(x) ∧ husband_of(x, y) → married_a(x) ∧ married_a(y)
  - ∀x y. wife_n(x) ∧ wife_of(x, y) → married_a(x) ∧ married_a(y)
