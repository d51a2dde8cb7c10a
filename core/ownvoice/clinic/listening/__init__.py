"""Blind listening tests: their design, their sounds, their answers and what those show."""
