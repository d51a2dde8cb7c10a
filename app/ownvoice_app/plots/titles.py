"""What the tracks are called."""

from collections.abc import Callable

from ownvoice.clinic.inspection.tracks import Inspection, Track


def track_name(track: Track, inspection: Inspection, say: Callable[[str], str]) -> str:
    """`say` translates."""
    if track.conversion and len(inspection.converted) > 1:
        method = track.conversion.method
        return say("Converted: {method}").format(method=method) if method else say("As it was spoken")
    if track.take and track.take.synthetic:
        return say("{person} (synthetic)").format(person=say(track.kind.title()))
    names = {
        "speaker": "Speaker",
        "helper": "Helper",
        "likeness": "Helper's voice (simulated)",
        "converted": "Converted",
        "phrase": "Restored phrase",
    }
    return say(names[track.kind])
