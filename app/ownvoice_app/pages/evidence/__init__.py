"""Evidence for the clinician: listening tests, the profile and the report."""

from ownvoice_app.pages.evidence.page import EvidencePage as create

__all__ = ["create"]
