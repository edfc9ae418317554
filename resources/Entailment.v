(* The vocabulary of proofprobe, and the rules of inference that its proofs use.

   The only axiom is excluded middle. Whatever else a proof assumes is a hypothesis of its own
   theorem. No proof searches: lra closes linear arithmetic, and every other step is spelt out. *)

Require Import Classical.

(* Things, groups, events and situations. There is at least one. *)
Parameter Entity : Type.
Parameter something : Entity.

Parameters Subj Obj : Entity -> Entity -> Prop.
(* [Mirror e f]: f is e with its two participants exchanged, as in "meet". *)
Parameter Mirror : Entity -> Entity -> Prop.
Parameters Past Present Future Complete Ongoing Plural : Entity -> Prop.
(* [Alone e]: the verb of e has no object, as in "the engine runs". *)
Parameter Alone : Entity -> Prop.
(* [Member x g]: x is one of the group g. *)
Parameter Member : Entity -> Entity -> Prop.
(* [At w p]: p holds in the situation, or at the time, w. *)
Parameter At : Entity -> Prop -> Prop.
(* [Within e w]: w agrees with what is said, believed, wanted or required in e. *)
Parameter Within : Entity -> Entity -> Prop.
(* [Content e p]: e is about p. Nothing follows from it. *)
Parameter Content : Entity -> Prop -> Prop.
(* [Qualified a b]: the word a, which adds nothing that can be used, qualifies the word b. *)
Parameter Qualified : Entity -> Entity -> Prop.
(* [Generic N x]: x is a typical N. *)
Parameter Generic : (Entity -> Prop) -> Entity -> Prop.
(* [State P x]: the state of x's being P. *)
Parameter State : (Entity -> Prop) -> Entity -> Entity.

Definition classically {A : Prop} : ~ ~ A -> A := NNPP A.
Definition suppose {A : Prop} (a : A) (absurd : A -> False) : False := absurd a.
Definition cases {A B : Prop} (either : A \/ B) (a : A -> False) (b : B -> False) : False :=
  or_ind a b either.
Definition neither {A B : Prop} : ~ (A \/ B) -> ~ A /\ ~ B := not_or_and A B.
Definition not_implies {A B : Prop} : ~ (A -> B) -> A /\ ~ B := imply_to_and A B.
Definition counterexample {P : Entity -> Prop} : ~ (forall x, P x) -> exists x, ~ P x :=
  not_all_ex_not Entity P.
Definition replace (P : Entity -> Prop) {x y : Entity} (same : x = y) (p : P x) : P y :=
  eq_ind x P p y same.

(* Abduction (Yoshikawa et al. 2019) prints the predicates that a stuck proof has and lacks. *)
Ltac counted n := idtac.
Ltac predicates has A :=
  let lacks := lazymatch has with true => false | false => true end in
  lazymatch A with
  | ?B /\ ?C => predicates has B; predicates has C
  | ?B \/ ?C => predicates has B; predicates has C
  | ~ ?B => predicates lacks B
  | ex ?P => let B := eval cbv beta in (P something) in predicates has B
  | forall x : Entity, @?P x => let B := eval cbv beta in (P something) in predicates has B
  | ?B -> ?C => predicates lacks B; predicates has C
  | At _ ?B => predicates has B
  | ?P ?m ?n => idtac "PREDICATE" has P; counted m; counted n
  | ?P _ => idtac "PREDICATE" has P
  | _ => idtac
  end.

Ltac abduction :=
  try match goal with _ : ?A |- _ => lazymatch type of A with Prop => predicates true A; fail end end;
  match goal with |- ?A => predicates true (~ A) end.

(* Numbers *)
Require Import QArith Lqa.
Unset Lia Cache.
Unset Nra Cache.

(* How many things are P; how many would be many; and what x adds to their number. *)
Parameters Count Norm : (Entity -> Prop) -> Q.
Parameter Tally : (Entity -> Prop) -> Entity -> Q.
(* [Standard a k]: the degree beyond which the adjective a applies to things of the kind k. *)
Parameter Standard : Entity -> Entity -> Q.
(* The size of a quantity; the date of an event, in years; and its time of day, in hours. *)
Parameters Amount Time Clock : Entity -> Q.
(* [Value w n] is what n comes to in the situation w. *)
Parameter Value : Entity -> Q -> Q.

(* What is counted is both had and lacked, since a bound may point either way. *)
Ltac counted n ::=
  lazymatch n with
  | Count ?P => let B := eval cbv beta in (P something) in predicates true B; predicates false B
  | ?a + ?b => counted a; counted b
  | _ * ?b => counted b
  | _ => idtac
  end.
