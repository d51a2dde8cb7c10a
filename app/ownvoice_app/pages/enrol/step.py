from ownvoice_app.pages.enrol.screen import Screen as Step

__all__ = ["Step"]
