(* The vocabulary and the proof search of proofprobe.

   The only axiom is excluded middle. Whatever else a proof assumes about words is a hypothesis
   of its own theorem. The search is bounded by depth and by rounds, never by time. *)

Require Import Classical_Prop.

(* Things, events and states. There is at least one. *)
Parameter Entity : Type.
Parameter something : Entity.

Parameters Subj Obj : Entity -> Entity -> Prop.
(* [Mirror e f]: f is e with its two participants exchanged, as in "meet". *)
Parameter Mirror : Entity -> Entity -> Prop.
Parameters Past Present Future Complete Plural : Entity -> Prop.
(* What is believed, wanted or said: nothing follows from it. *)
Parameter Content : Entity -> Prop -> Prop.
(* [Generic N x]: x stands for the typical N. *)
Parameter Generic : (Entity -> Prop) -> Entity -> Prop.
(* [State P x]: the state of x's being P. *)
Parameter State : (Entity -> Prop) -> Entity -> Entity.

(* Marks an implication that the search applies forwards. *)
Definition rule (A : Prop) := A.
(* Marks a conclusion that has been drawn. *)
Inductive drawn (A : Prop) : Prop := Drawn.

Section Steps.
  Variables (A B G : Prop) (P : Entity -> Prop).
  Lemma use_and : (A -> B -> G) -> A /\ B -> G. Proof. tauto. Qed.
  Lemma use_ex : (forall x, P x -> G) -> ex P -> G. Proof. firstorder. Qed.
  Lemma use_rule : (rule A -> G) -> A -> G. Proof. auto. Qed.
  Lemma use_not_not : (A -> G) -> ~ ~ A -> G. Proof. tauto. Qed.
  Lemma use_not_or : (~ A -> ~ B -> G) -> ~ (A \/ B) -> G. Proof. tauto. Qed.
  Lemma use_not_implies : (A -> ~ B -> G) -> ~ (A -> B) -> G. Proof. tauto. Qed.
  Lemma use_not_all : (forall x, ~ P x -> G) -> ~ (forall x, P x) -> G.
  Proof. intros H N. apply NNPP. intro. apply N. intro x. apply NNPP. firstorder. Qed.
  Lemma modus_ponens : (A -> B) -> A -> (drawn B -> B -> G) -> G.
  Proof. auto using Drawn. Qed.
End Steps.

(* Moves the goal's first antecedent into the context, as facts, rules and disjunctions. *)
Ltac assume :=
  lazymatch goal with
  | |- _ /\ _ -> _ => refine (use_and _ _ _ _); assume; assume
  | |- ex _ -> _ => refine (use_ex _ _ _); intro; assume
  | |- ~ ~ _ -> _ => refine (use_not_not _ _ _); assume
  | |- ~ (_ \/ _) -> _ => refine (use_not_or _ _ _ _); assume; assume
  | |- ~ (forall _ : Entity, _) -> _ => refine (use_not_all _ _ _); intro; assume
  | |- ~ (_ -> _) -> _ => refine (use_not_implies _ _ _ _); assume; assume
  | |- ~ ?A -> _ => refine (use_rule (A -> False) _ _); intro
  | |- (forall _, _) -> _ => refine (use_rule _ _ _); intro
  | |- ?x = ?y -> _ => let E := fresh in intro E; try first [subst x | subst y]
  | |- _ => intro
  end.

(* Assumes the premises and the negated conclusion. *)
Ltac open :=
  lazymatch goal with
  | |- ~ _ => refine (_ : _ -> False); assume
  | |- False => idtac
  | |- forall _ : Entity, _ => intro; open
  | |- _ -> _ => assume; open
  | |- _ => refine (NNPP _ (_ : ~ _ -> False)); assume
  end.

(* Oldest first, so that a rule that feeds itself cannot hide the premises' own facts. *)
Ltac fact :=
  lazymatch goal with
  | |- ?P ?x _ =>
    tryif is_var x then (multimatch reverse goal with H : P x _ |- _ => eexact H end)
    else (multimatch reverse goal with H : P _ _ |- _ => eexact H end)
  | |- ?P _ => multimatch reverse goal with H : P _ |- _ => eexact H end
  end.

(* Gives each unknown that is left in B the value of some entity at hand. *)
Ltac ground B :=
  tryif has_evar B
  then (multimatch reverse goal with y : Entity |- _ =>
          match B with context [?x] => is_evar x; unify x y end
        end; ground B)
  else idtac.

Ltac cases H := refine (or_ind _ _ H); clear H; assume.

(* [derive] shows the goal in every way there is, backwards. An atom is a fact, or follows through
   a chain of at most [steps] axioms. A negation, implication or universal takes a refutation of
   its own, nested at most [depth] deep. *)
Ltac derive steps depth :=
  lazymatch goal with
  | |- _ /\ _ => refine (conj _ _); part steps depth
  | |- ex _ => eexists; derive steps depth
  | |- _ \/ _ => (left + right); derive steps depth
  | |- True => exact I
  | |- _ = _ => reflexivity
  | |- ~ _ => nested depth
  | |- forall _, _ => nested depth
  | |- _ =>
    fact + lazymatch steps with S ?fewer =>
      multimatch goal with H : forall _ : Entity, _ |- _ => simple eapply H end; part fewer depth
    end
  end
(* A part without unknowns is shown once, since another proof of it would change nothing. *)
with part steps depth :=
  lazymatch goal with |- ?G =>
    tryif has_evar G then derive steps depth else (once (derive steps depth))
  end
with nested depth :=
  lazymatch depth with S ?less => once (open; refute 6 less) end
(* Draws one new conclusion from the rule H, whose statement is R. *)
with conclude H R depth :=
  lazymatch R with
  | forall _ : Entity, _ =>
    let instance := open_constr:(H _) in
    let R := type of instance in conclude instance R depth
  | ?A -> False => refine (False_ind _ (H _)); derive 2 depth
  | ?A -> ?B =>
    refine (modus_ponens A B _ H _ _);
    [ derive 2 depth
    | ground B;
      lazymatch goal with
      | _ : ?C |- drawn ?C -> _ => fail
      | _ : drawn ?C |- drawn ?C -> _ => fail
      | |- _ => assert_fails (assert B by derive 0 0); intro; assume
      end ]
  end
(* A universal rule that fires goes to the back of the queue, so that every rule gets its turn. *)
with fire depth :=
  once match goal with H : rule ?R |- _ =>
    conclude constr:(H : R) R depth;
    lazymatch R with forall _ : Entity, _ => move H at top | _ => clear H end
  end
with shortly fuel :=
  first [assumption | fire 0; lazymatch fuel with S ?less => shortly less end]
(* Shows False, by firing at most [fuel] rules and then by cases. A disjunction of which one side
   is refuted shortly comes first, since it does not branch. *)
with refute fuel depth :=
  lazymatch goal with
  | H : False |- _ => exact H
  | |- _ =>
    tryif first [fire 0 | lazymatch depth with S _ => fire depth end]
    then (lazymatch fuel with S ?less => refute less depth end)
    else (first
      [ match goal with H : _ \/ _ |- _ =>
          cases H; first [only 1 : shortly 2 | only 2 : shortly 2]
        end
      | lazymatch goal with H : _ \/ _ |- _ => cases H end ];
      refute fuel depth)
  end.

Ltac prove fuel depth := unshelve (open; refute fuel depth); exact something.

(* Proves the goal by [search], and then prints the axioms that the proof uses. *)
Ltac report search :=
  lazymatch goal with |- ?G => simple refine (let proof : G := _ in _) end;
  [ search
  | lazymatch goal with proof := _ |- _ =>
      try match goal with H : ?A |- _ =>
        lazymatch type of A with Prop => assert_fails (clear H); idtac "USED" H; fail end
      end;
      exact proof
    end ].

(* Abduction: prints the predicates of the stuck proof state: those that it has (true) and those
   that it would have to show (false). The driver answers with axioms between them. *)
Ltac predicates has A :=
  let lacks := lazymatch has with true => false | false => true end in
  lazymatch A with
  | ?B /\ ?C => predicates has B; predicates has C
  | ?B \/ ?C => predicates has B; predicates has C
  | ~ ?B => predicates lacks B
  | ex ?P => let B := eval cbv beta in (P something) in predicates has B
  | forall x : Entity, @?P x => let B := eval cbv beta in (P something) in predicates has B
  | ?B -> ?C => predicates lacks B; predicates has C
  | rule ?B => predicates has B
  | ?P _ _ => idtac "PREDICATE" has P
  | ?P _ => idtac "PREDICATE" has P
  | _ => idtac
  end.

Ltac abduction := intros; open; try match goal with _ : ?A |- _ =>
  lazymatch type of A with Prop => predicates true A; fail end end.
