"""From an utterance to hypotheses of its text."""
