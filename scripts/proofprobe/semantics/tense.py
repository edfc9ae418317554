"""Tense and aspect, where they matter."""

from proofprobe.semantics.term import TRUE, App, Term, applications, rewrite

TENSES = ("Past", "Present", "Future")


def settle_tense(sentences: list[Term]) -> list[Term]:
    """Keep only the marks of tense and aspect that tell two events of this problem apart."""
    atoms = [(n, a) for n, sentence in enumerate(sentences) for a in applications(sentence)]

    def marked(*heads: str) -> set[tuple[int, Term]]:
        return {(n, atom.args[0]) for n, atom in atoms if atom.head in heads}

    if not marked(*TENSES, "Complete"):
        return sentences
    mixed = len({atom.head for _, atom in atoms if atom.head in TENSES}) > 1
    other_states = any(isinstance(time, App) for _, time in marked("Past", "Future"))
    transitive = marked("Obj")
    unfinished = (marked("Past", "Future") & transitive) - marked("Complete")

    def matters(n: int, atom: App) -> bool:
        if atom.head == "Complete":
            return bool(unfinished) and (n, atom.args[0]) in transitive
        if atom.head == "Present" and isinstance(atom.args[0], App):
            return other_states
        return mixed or atom.head not in TENSES

    def settle(n: int) -> Term:
        return rewrite(lambda atom: atom if matters(n, atom) else TRUE, sentences[n])

    return [settle(n) for n in range(len(sentences))]
