"""Guided recording: what to ask for, when a take starts and stops, and whether it is usable."""
