"""The one pass over arriving sound. Most of it is done while the speaker talks, and a file takes the same path."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise, product

import numpy as np

from ownvoice.arrays import Floats, Mask, join_rows, runs, take_rows, widen
from ownvoice.dsp.endpoints import find_endpoints, whole_as_speech
from ownvoice.dsp.samples import HOP, RATE, WIDE_RATE, check_length, to_mono
from ownvoice.dsp.spectra import BANDS, BINS, mel_bands
from ownvoice.frontend.encoder import STRIDE, Encoder
from ownvoice.frontend.framing import Framer, Resampler
from ownvoice.frontend.utterance import NO_ENCODING, Encoding, Utterance
from ownvoice.progress import ignore_progress, in_parallel


@dataclass(frozen=True)
class ChunkOptions:
    """In frames."""

    longest: int = 300  # Longer chunks give the encoders more context, and leave more to do when the speaker stops.
    margin: int = 22  # Kept on each side of the speech. A pause of twice this may part two phrases.
    context: int = 20  # Given to the encoders beyond a cut inside the speech.
    tolerance: int = 3  # Endpoints move a little as more background is heard, which is no reason to encode again.
    shortest_hidden: int = 120  # With the lead before a press, less than this was only a tap.
    look_every: int = 25  # Or a twentieth of the utterance, since looking costs more as it grows.


CHUNKING = ChunkOptions()


class Frontend:
    """`feed` blocks of any size from one thread, and ask for the `utterance` so far at any time."""

    def __init__(self, rate: int = RATE, encoders: Sequence[Encoder] = (), *, on_purpose: bool = False) -> None:
        """If the speaker has shown that they are speaking `on_purpose`, speech that babble hides is not lost."""
        self._on_purpose = on_purpose
        self._rate, self._encoders, self._wide_rate = rate, encoders, min(rate, WIDE_RATE)
        self._framer, self._to_wideband = Framer(rate), Resampler(rate, self._wide_rate)
        self._samples: list[Floats] = [np.zeros(0, np.float32)]
        self._wideband: list[Floats] = [np.zeros(0, np.float32)]
        self._spectra: list[Floats] = [np.zeros((0, BINS), np.complex64)]
        self._bands: list[Floats] = [np.zeros((0, BANDS), np.float32)]
        self._encoded: dict[range, dict[str, Encoding]] = {}
        self._fed = self._looked_at = self.frames = 0
        self._ended = False

    def feed(self, block: Floats, *, last: bool = False) -> None:
        block = to_mono(block)
        if self._ended:
            return
        check_length((self._fed + len(block)) / self._rate)
        samples, spectra = self._framer(block, last=last)
        self._fed, self.frames, self._ended = self._fed + len(block), self.frames + len(spectra), last
        self._samples.append(samples)
        self._wideband.append(self._to_wideband(block, last=last))
        self._spectra.append(spectra)
        self._bands.append(mel_bands(spectra))

    def settled(self) -> Utterance | None:
        """Now and then, the utterance so far with only those chunks that more sound will not change."""
        if self.frames - self._looked_at < max(CHUNKING.look_every, self.frames // 20):
            return None
        self._looked_at = self.frames
        utterance = self.unencoded()
        whole = tuple(chunk for chunk in utterance.chunks if chunk.stop + CHUNKING.context <= self.frames)
        return self.encoded(replace(utterance, chunks=whole))

    def utterance(self) -> Utterance:
        """All of it, if nothing more comes."""
        return self.encoded(self.unencoded())

    def unencoded(self) -> Utterance:
        """The quick part of `utterance`: enough to tell where the speech is."""
        tail = self._framer.tail()
        spectra = np.concatenate([_joined(self._spectra), tail])
        bands = np.concatenate([_joined(self._bands), mel_bands(tail)])
        found = find_endpoints(bands)
        if self._on_purpose and found.masked and not found.level and len(bands) >= CHUNKING.shortest_hidden:
            found = whole_as_speech(bands)
        audible = found.speech | found.masked
        return Utterance(
            samples=_joined(self._samples),
            recorded=_joined(self._wideband),
            recorded_rate=self._wide_rate,
            spectra=spectra,
            bands=bands,
            speech=found.speech,
            audible=audible,
            level=found.level,
            noise=found.noise,
            chunks=tuple(map(self._as_before, _chunks(audible))) if found.level else (),
            encodings={},
        )

    def encoded(self, utterance: Utterance) -> Utterance:
        jobs = list(product((chunk for chunk in utterance.chunks if chunk not in self._encoded), self._encoders))
        fresh = in_parallel(lambda job: _encode(utterance, *job), jobs, "", ignore_progress, most=2)
        self._encoded = {chunk: self._encoded.get(chunk, {}) for chunk in utterance.chunks}
        for (chunk, encoder), encoding in zip(jobs, fresh, strict=True):
            self._encoded[chunk][encoder.name] = encoding
        encodings = {
            encoder.name: _end_to_end([parts[encoder.name] for parts in self._encoded.values()])
            for encoder in self._encoders
        }
        return replace(utterance, encodings=encodings)

    def _as_before(self, chunk: range) -> range:
        def near(old: range) -> bool:
            return max(abs(chunk.start - old.start), abs(chunk.stop - old.stop)) <= CHUNKING.tolerance

        return next(filter(near, self._encoded), chunk)


def analyse_recording(samples: Floats, rate: int = RATE, encoders: Sequence[Encoder] = ()) -> Utterance:
    frontend = Frontend(rate, encoders)
    frontend.feed(samples, last=True)
    return frontend.utterance()


def _chunks(speech: Mask) -> list[range]:
    margin, longest = CHUNKING.margin, CHUNKING.longest
    chunks: list[range] = []
    for first, last in runs(widen(np.pad(speech, margin), margin)):
        start, stop = first - margin, last - margin + (last - first) % STRIDE
        # A short remainder joins the chunk before it.
        cuts = [start, *range(start + longest, stop - longest // 4, longest), stop]
        chunks += [range(*ends) for ends in pairwise(cuts)]
    return chunks


def _encode(utterance: Utterance, chunk: range, encoder: Encoder) -> Encoding:
    samples, speech, margin = utterance.samples, utterance.audible, CHUNKING.margin
    before, after = (
        CHUNKING.context * bool(speech[max(edge - margin // 2, 0) : max(edge + margin // 2, 0)].any())
        for edge in (chunk.start, chunk.stop)
    )
    first, last = (chunk.start - before) * HOP, (chunk.stop + after) * HOP
    padded = np.pad(samples[max(first, 0) : last], (max(-first, 0), max(last - len(samples), 0)))
    frames = np.arange(chunk.start, chunk.stop, STRIDE, dtype=np.int32)
    return Encoding(frames, encoder.encode(padded / np.float32(utterance.level))[before // STRIDE :][: len(frames)])


def _end_to_end(parts: list[Encoding]) -> Encoding:
    """Chunks that were kept as they were may overlap by a row."""
    whole = join_rows(parts) if parts else NO_ENCODING
    return take_rows(whole, np.unique(whole.frame, return_index=True)[1])


def _joined(blocks: list[Floats]) -> Floats:
    """The blocks as one array, which also replaces them so that the next call is free."""
    if len(blocks) > 1:
        blocks[:] = [np.concatenate(blocks)]
    return blocks[0]
