"""Which class runs which method."""

from ownvoice.nmf.bases import BasesMethod
from ownvoice.nmf.exemplar import ExemplarMethod
from ownvoice.nmf.gmm import GmmMethod
from ownvoice.nmf.literal.gmm import LiteralGmm
from ownvoice.nmf.literal.nmf import PAPER_2013, PAPER_2014, LiteralNmf
from ownvoice.nmf.method import Materials, Method

ANY_SPEECH_METHODS = ("selective", "exemplar", "bases", "gmm")


def make_method(materials: Materials) -> Method:
    """`auto` converts any speech as `selective` does."""
    name = "selective" if materials.settings.method == "auto" else materials.settings.method
    if materials.settings.literal:
        if name == "gmm":
            return LiteralGmm(materials)
        return LiteralNmf(materials, name, PAPER_2013 if name == "bases" else PAPER_2014)
    if name == "gmm":
        return GmmMethod(materials)
    return BasesMethod(materials) if name == "bases" else ExemplarMethod(materials, selective=name == "selective")
