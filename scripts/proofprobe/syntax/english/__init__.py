"""The built-in grammar: a dependency tree is mended, then read as a CCG derivation."""
