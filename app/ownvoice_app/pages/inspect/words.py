"""Texts that the picture and the library supply, listed here so that they are translated."""

from ownvoice import OwnvoiceError
from ownvoice.clinic.inspection.errors import InspectionError
from ownvoice.translation import tr, tr_later
from ownvoice_app.shell.jobs import explain

IN_THE_PICTURE = (
    tr_later("Speaker"),
    tr_later("Helper"),
    tr_later("{person} (synthetic)"),
    tr_later("Helper's voice (simulated)"),
    tr_later("Converted"),
    tr_later("Converted: {method}"),
    tr_later("As it was spoken"),
    tr_later("Restored phrase"),
    tr_later("stretched to the speaker's timing"),
    tr_later("shaded: replaced; line: how surely"),
    tr_later("replaced"),
    tr_later("phonemes"),
    tr_later("categories"),
    tr_later("Activity"),
    tr_later("exemplars, by category"),
    tr_later("atoms, in order"),
    tr_later("DTW path"),
    tr_later("up: the helper's seconds; dashed: an even pace"),
    tr_later("Removed noise"),
    tr_later("drawn {lift} dB louder"),
    tr_later("Time (s)"),
    tr_later("silence"),
)
FROM_THE_LIBRARY = (
    tr_later("“{category}” is not a category of consonants."),
    tr_later("This is the only pair in use, and a voice needs at least one."),
    tr_later("“{label}” at {time} s is not one of this voice's phonemes: {phonemes}."),
    tr_later("A take needs at least one phoneme. To leave it out, exclude its pair."),
    tr_later("{file} lasts {found} s and this take lasts {wanted} s. Is it for another take?"),
    tr_later("“{label}” at {time} s is under 10 ms long, or outside the speech ({start} to {end} s)."),
    tr_later("Cannot read {file}: {reason}."),
    tr_later("{file} needs one interval tier that is called “phonemes”."),
    tr_later("{file} is not a whole TextGrid. In Praat, use “Save as text file”."),
)


def refusal(error: OwnvoiceError) -> str:
    return tr(error.template).format(**error.values) if isinstance(error, InspectionError) else explain(error)
