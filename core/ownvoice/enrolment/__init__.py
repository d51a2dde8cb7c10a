"""Making a voice from recordings, and building it."""
