"""Lexical knowledge as triplets: extraction, look-up and knowledge base completion."""
