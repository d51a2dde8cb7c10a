from ownvoice.clinic.recording.session import ask_again

__all__ = ["ask_again"]
