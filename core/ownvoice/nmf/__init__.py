"""Explaining frames as non-negative mixes of a dictionary's atoms: the solver, selection and the papers' methods."""
