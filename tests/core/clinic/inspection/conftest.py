import pytest

from ownvoice.clinic.inspection.inspector import Inspector, Subject


def take_of(voice, text, role="speaker"):
    return next(take for take in voice.manifest.takes if (take.text, take.role) == (text, role))


def inspect_pair(converter, text):
    return Inspector(converter, Subject(take_of(converter.voice, text))).inspect([converter.settings])


@pytest.fixture(scope="session")
def pair(converter):
    return inspect_pair(converter, "See you soon")
