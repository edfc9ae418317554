"""Systems that answer with a trained classifier."""
