"""What the tracks and their sources are called."""

from ownvoice.clinic.inspection.tracks import Inspection, Track
from ownvoice.translation import tr, tr_later

_KINDS = {
    "speaker": tr_later("Speaker"),
    "helper": tr_later("Helper"),
    "likeness": tr_later("Helper's voice (simulated)"),
    "converted": tr_later("Converted"),
    "phrase": tr_later("Said as text"),
}
# Each in full, and for a narrow stretch.
ORIGINS = {
    "utterance": (tr_later("this utterance"), tr_later("now")),
    "takes": (tr_later("the speaker's takes"), tr_later("takes")),
    "helper": (tr_later("the helper"), tr_later("helper")),
    "reference": (tr_later("the reference voice"), tr_later("ref")),
}


def track_name(track: Track, inspection: Inspection) -> str:
    if track.conversion and len(inspection.converted) > 1:
        method = track.conversion.method
        return tr("Converted: {method}").format(method=method) if method else tr("As it was spoken")
    name = tr(_KINDS[track.kind])
    return tr("{person} (synthetic)").format(person=name) if track.take and track.take.synthetic else name
