"""What there is to see and hear in a pair, an utterance or a file, and the clinician's corrections to it."""
