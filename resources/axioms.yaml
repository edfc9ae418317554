# Background axioms. Each enters a theorem as a hypothesis, and only if the proof uses it.
# The lemma A stands for any lemma: A_p is any preposition. Numerals need no entry:
# "at least n" implies "at least m" for every smaller m.

grammar:
  - ∀x y. A_g(x, y) → A_a(x)  # a small elephant is small, in some respect
  - ∀x y. A_of(x, y) → of_p(x, y)
  - ∀x y. A_n(x) ∧ A_of(x, y) → ∃e. have_v(e) ∧ Subj(e, y) ∧ Obj(e, x)
  # Where something stands, sits or lies is where it is.
  - ∀e x y. stand_v(e) ∧ Subj(e, x) ∧ A_p(e, y) → A_p(x, y)
  - ∀e x y. stand_v(e) ∧ Subj(e, x) ∧ A_p(x, y) → A_p(e, y)
  - ∀e x y. sit_v(e) ∧ Subj(e, x) ∧ A_p(e, y) → A_p(x, y)
  - ∀e x y. sit_v(e) ∧ Subj(e, x) ∧ A_p(x, y) → A_p(e, y)
  - ∀e x y. lie_v(e) ∧ Subj(e, x) ∧ A_p(e, y) → A_p(x, y)
  - ∀e x y. lie_v(e) ∧ Subj(e, x) ∧ A_p(x, y) → A_p(e, y)

# A_er(x, y): x is A-er than y. A_as(x, y): x is at least as A as y.
comparison:
  - ∀x y z. A_er(x, y) ∧ A_er(y, z) → A_er(x, z)
  - ∀x y z. A_as(x, y) ∧ A_as(y, z) → A_as(x, z)
  - ∀x y z. A_er(x, y) ∧ A_as(y, z) → A_er(x, z)
  - ∀x y z. A_as(x, y) ∧ A_er(y, z) → A_er(x, z)
  - ∀x y. A_er(x, y) ∧ A_er(y, x) → ⊥
  - ∀x y. A_er(x, y) ∧ A_as(y, x) → ⊥
  - ∀x y. A_er(x, y) → A_as(x, y)
  - ∀x y. A_er(x, y) ∧ A_a(y) → A_a(x)
  - ∀x y. A_as(x, y) ∧ A_a(y) → A_a(x)

# These hold where the system's knowledge says that A and B are opposite adjectives.
antonyms:
  - ∀x y. A_er(x, y) → B_er(y, x)
  - ∀x y. A_as(x, y) → B_as(y, x)
  - ∀x y. A_er(x, y) ∧ B_er(x, y) → ⊥
  - ∀x y. A_as(x, y) ∧ B_er(x, y) → ⊥
  - ∀x y. A_a(x) ∧ B_a(y) → A_er(x, y)
  - ∀x y z. A_g(x, z) ∧ B_g(y, z) → A_er(x, y)
  - ∀x y z. A_g(x, z) ∧ B_g(y, z) → B_er(y, x)
  - ∀x. A_a(x) → ¬B_a(x)

# What annotators assume of two descriptions of one picture. None of it is valid.
scene:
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
  - ∀e x y. cover_v(e) ∧ Obj(e, x) ∧ Subj(e, y) ∧ A_n(y) → A_a(x)
  - ∀e x y. A_n(y) ∧ in_p(e, y) ∧ Obj(e, x) → A_a(x)
  - ∀e x y. A_n(y) ∧ of_p(e, y) ∧ Obj(e, x) → A_a(x)
  - ∀e x y. A_n(y) ∧ for_p(e, y) ∧ Obj(e, x) → A_a(x)
  - ∀e x y. have_v(e) ∧ Subj(e, x) ∧ Obj(e, y) ∧ A_a(y) → A_a(x)
  - ∀x. A_a(x) → ∃y. A_n(y) ∧ of_p(x, y)
  - ∀x. A_a(x) → ∃y. A_n(y) ∧ for_p(x, y)
  - ∀x. A_a(x) → ∃e y. make_v(e) ∧ Obj(e, x) ∧ of_p(e, y) ∧ A_n(y)
  # A broken vase is a vase that is broken, and a sleeping dog is a dog that sleeps.
  - ∀e x. A_v(e) ∧ Obj(e, x) → A_a(x)
  - ∀e x. A_v(e) ∧ Subj(e, x) → A_a(x)
  - ∀x. A_a(x) → ∃e. A_v(e) ∧ Obj(e, x)
  - ∀x. A_a(x) → ∃e. A_v(e) ∧ Subj(e, x)
  # Wearing and having
  - ∀e x y. wear_v(e) ∧ Subj(e, x) ∧ Obj(e, y) → in_p(x, y)
  - ∀e x y. wear_v(e) ∧ Subj(e, x) ∧ Obj(e, y) → with_p(x, y)
  - ∀e x y. have_v(e) ∧ Subj(e, x) ∧ Obj(e, y) → with_p(x, y)
  - ∀e x y. use_v(e) ∧ Subj(e, x) ∧ Obj(e, y) → with_p(x, y)
  - ∀e x y. hold_v(e) ∧ Subj(e, x) ∧ Obj(e, y) → with_p(x, y)
  - ∀e x y. carry_v(e) ∧ Subj(e, x) ∧ Obj(e, y) → with_p(x, y)
  - ∀x y. in_p(x, y) → ∃e. wear_v(e) ∧ Subj(e, x) ∧ Obj(e, y)
  - ∀x y. with_p(x, y) → ∃e. wear_v(e) ∧ Subj(e, x) ∧ Obj(e, y)
  - ∀x y. with_p(x, y) → ∃e. have_v(e) ∧ Subj(e, x) ∧ Obj(e, y)
  - ∀x y. in_p(x, y) → ∃e. dress_v(e) ∧ Obj(e, x) ∧ in_p(e, y)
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

# Opposites that do not contradict each other within a scene: told of a black dog and of a white
# one, or of a man who sits and of one who stands, annotators think of two.
compatible: [black, white, dark, light, big, large, huge, little, small, tiny, tall, short, long,
             young, old, elderly, new, male, female, sit, stand, lie]
