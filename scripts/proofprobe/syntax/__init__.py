"""From English text to CCG derivations."""
