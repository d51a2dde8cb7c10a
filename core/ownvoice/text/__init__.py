"""Written text as spoken words and phonemes, and when two texts are the same."""
