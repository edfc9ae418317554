"""The offline report: scorecard, tables, figures, provenance and the browser of problems."""
