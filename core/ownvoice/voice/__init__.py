"""A voice on disk, and the lists that fill it."""
