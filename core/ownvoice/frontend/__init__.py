"""One pass over arriving sound, which gives the utterance that every later stage reads."""
