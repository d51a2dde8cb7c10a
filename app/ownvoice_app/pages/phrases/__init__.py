"""The editor for the voice's phrases and their places on the board."""

from ownvoice_app.pages.phrases.page import PhrasesPage as create

__all__ = ["create"]
