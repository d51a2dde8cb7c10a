"""From a text, an utterance or both to sound, with the one renderer."""
