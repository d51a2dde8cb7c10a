"""The plots in words: what each shows as a whole, and what is at the cursor."""

import numpy as np

from ownvoice.clinic.inspection import tiers
from ownvoice.clinic.inspection.activity import Source
from ownvoice.clinic.inspection.tracks import Conversion, Inspection, Track
from ownvoice.dsp.samples import FRAMES_PER_SECOND
from ownvoice.translation import tr
from ownvoice_app.pages.inspect.model import Shown, ViewModel
from ownvoice_app.plots.titles import ORIGINS, track_name

_MOST_PHONEMES = 40  # A screen reader says them all.
_NO_NOISE_DB = -120  # Below what any recording holds.


def read_out(model: ViewModel) -> str:
    """Times are those of the active track's own sound."""
    shown, track, place = model.shown, model.track, model.place
    if not shown or not track:
        return ""
    parts = [track_name(track, shown.inspection)]
    if place.selection:
        start, end = shown.timeline.own_span(track, place.selection)
        parts.append(tr("{start:.3f} to {end:.3f} s ({length:.3f} s)").format(start=start, end=end, length=end - start))
    else:
        parts += [tr("{seconds:.3f} s").format(seconds=model.own_time), f"{place.frequency:.0f} Hz"]
        level = shown.inspection.level(track, shown.look.window, model.own_time, place.frequency)
        parts += [f"{round(level)} dB".replace("-", "−")] if np.isfinite(level) else []
    phoneme, category = (tiers.label_at(tier, model.own_time) for tier in (track.phonemes, track.categories))
    parts += [phoneme and f"/{shown.inspection.language.ipa[phoneme]}/", tr(category)]
    return "  ·  ".join(filter(None, parts))


def measures(model: ViewModel) -> str:
    """At the cursor, or their medians over the selection."""
    shown, track = model.shown, model.track
    if not shown or not track:
        return ""
    start, end = shown.timeline.own_span(track, model.place.selection or (model.place.cursor,) * 2)
    found = track.audio.measures(slice(tiers.frame_at(start), tiers.frame_at(end) + 1))
    parts = [f"{name} {found[name]:.0f} Hz" if name in found else f"{name} –" for name in ("F0", "F1", "F2", "F3")]
    parts += [tr("intensity {level:.0f} dB").format(level=found["intensity"])] if "intensity" in found else []
    return "  ·  ".join(parts)


def picked(model: ViewModel) -> tuple[Conversion, float] | None:
    """The conversion that is active, or else the last, and the moment of the speaker's that is in focus."""
    shown, track = model.shown, model.track
    if not shown or not track:
        return None
    conversion = track.conversion or next((each.conversion for each in reversed(shown.inspection.converted)), None)
    return (conversion, float(shown.timeline.to_speaker(track, model.place.focus))) if conversion else None


def sources(model: ViewModel) -> list[Source]:
    found = picked(model)
    return found[0].sources(found[1]) if found else []


def frame(model: ViewModel) -> list[str]:
    """What the conversion did at the cursor, and then what it built that frame from."""
    found, said = picked(model), model.shown and model.shown.inspection.track("phrase")
    if model.shown and model.track and said and (not found or model.track is said):
        moment = said.clock.to_own(model.shown.timeline.to_speaker(model.track, model.place.focus))
        origin = tiers.label_at(said.origins, float(moment))
        return [tr("Made from {source}.").format(source=tr(ORIGINS[origin][0]))] if origin else []
    if not found:
        return []
    conversion, index = found[0], tiers.frame_at(found[1])
    frames = conversion.frames
    if not 0 <= index < len(frames.speech) or not frames.speech[index]:
        return [tr("Pick a moment of speech to see which enrolled words it was built from.")]
    done = tr("Replaced.") if frames.from_helper[index] else tr("Kept.")
    if conversion.dictionary:
        words = ", ".join(
            tr("“{text}” {share:.0%}").format(text=each.text, share=each.share) for each in sources(model)[:3]
        )
        origin = tr("Built from {words}.").format(words=words)
    elif conversion.method:
        origin = tr("The {method} method uses no exemplars, so no words can be named.").format(method=conversion.method)
    else:
        origin = tr("To name the words, convert it again: tick a method under Compare.")
    return [done, tr("{sure:.0%} sure of the phoneme.").format(sure=frames.confidence[index]), origin]


def picture(shown: Shown) -> list[str]:
    """A paragraph for each track with its layers, and for each plot below them."""
    inspection, layers = shown.inspection, shown.look.layers
    paragraphs = [" ".join(_track(track, shown)) for track in inspection.tracks]
    if inspection.path is not None:
        ours, theirs = inspection.path[-1] - inspection.path[0]
        text = tr("DTW path: {ours:.2f} s of the speaker meet {theirs:.2f} s of the helper, with mismatch {cost:.2f}.")
        paragraphs.append(text.format(ours=ours, theirs=theirs, cost=inspection.mismatch))
    if "noise" in layers and (conversion := next((track.conversion for track in inspection.converted), None)):
        paragraphs.append(_noise(inspection, conversion))
    if shown.subject.take:
        paragraphs.append(tr("An enrolled take may convert better than new speech does."))
    return paragraphs


def key_help() -> str:
    return tr(
        "Left and Right move the cursor; with Shift they select, and with Alt they go by phoneme."
        " Up and Down change track. Space plays, and A swaps tracks. Plus and minus zoom."
    )


def _track(track: Track, shown: Shown) -> list[str]:
    audio, layers = track.audio, shown.look.layers
    name, speech = track_name(track, shown.inspection), audio.endpoints.span
    if not speech.stop:
        return [tr("{name}: {seconds:.2f} s, with no speech.").format(name=name, seconds=audio.duration)]
    start, end = speech.start / FRAMES_PER_SECOND, speech.stop / FRAMES_PER_SECOND
    sentences = [tr("{name}: speech from {start:.2f} to {end:.2f} s.").format(name=name, start=start, end=end)]
    if "waveform" in layers:
        sentences.append(tr("Its peak is {share:.0%} of full scale.").format(share=np.abs(audio.samples).max()))
    if "f0" in layers and audio.f0.any():
        low, high = np.percentile(audio.f0[audio.f0 > 0], [10, 90])
        sentences.append(tr("F0 is mostly {low:.0f} to {high:.0f} Hz.").format(low=low, high=high))
    if phonemes := [shown.inspection.language.ipa[label.phoneme] for label in tiers.spoken_labels(track.phonemes)]:
        listed = " ".join(phonemes[:_MOST_PHONEMES]) + "…" * (len(phonemes) > _MOST_PHONEMES)
        sentences.append(tr("Phonemes: {phonemes}.").format(phonemes=listed))
    if spans := tiers.spoken_labels(track.origins):
        seconds = {name: sum(one.end - one.start for one in spans if one.phoneme == name) for name in ORIGINS}
        parts = (f"{tr(ORIGINS[name][0])} {part / sum(seconds.values()):.0%}" for name, part in seconds.items() if part)
        sentences.append(tr("Made from {source}.").format(source=", ".join(parts)))
    if track.conversion and (frames := track.conversion.frames).speech.any():
        sentences.append(tr("{share:.0%} was replaced.").format(share=frames.from_helper[frames.speech].mean()))
        if layers & {"activity", "categories"}:
            shares = np.bincount(frames.category[frames.speech]) / frames.speech.sum()
            names = shown.inspection.language.categories
            most = ", ".join(f"{tr(names[index])} {shares[index]:.0%}" for index in np.argsort(-shares)[:3])
            sentences.append(tr("Most active: {categories}.").format(categories=most))
    return sentences


def _noise(inspection: Inspection, conversion: Conversion) -> str:
    below = -float(inspection.noise_levels(conversion).max(initial=_NO_NOISE_DB))
    if below >= -_NO_NOISE_DB:
        return tr("No noise was removed.")
    return tr("Removed noise: at its strongest, {below:.0f} dB below the speech.").format(below=below)
