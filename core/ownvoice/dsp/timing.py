"""Shorter pauses and another tempo."""

from fractions import Fraction

import numpy as np

from ownvoice.arrays import Floats, Mask, runs
from ownvoice.dsp.loudness import fade_ends
from ownvoice.dsp.samples import FRAMES_PER_SECOND, RATE


def frames_to_keep(speech: Mask, longest_pause: float | None) -> Mask:
    """All but the middle of each pause that is longer than `longest_pause` seconds."""
    keep = np.ones(len(speech), dtype=bool)
    if longest_pause is not None:
        half = round(longest_pause * FRAMES_PER_SECOND / 2)
        for start, stop in runs(~speech):
            keep[start + half : max(stop - half, 0)] = False
    return keep


def cut(samples: Floats, keep: Mask, rate: int = RATE) -> Floats:
    if keep.all():
        return samples
    hop = rate // FRAMES_PER_SECOND
    return np.concatenate([fade_ends(samples[start * hop : stop * hop]) for start, stop in runs(keep)])


def change_tempo(samples: Floats, tempo: float, rate: int = RATE) -> Floats:
    """Play `tempo` times as fast at the same pitch, through FFmpeg's waveform-similarity overlap-add."""
    if tempo == 1 or not len(samples):
        return samples
    import av

    graph = av.filter.Graph()
    source = graph.add_abuffer(sample_rate=rate, format="flt", layout="mono", time_base=Fraction(1, rate))
    graph.link_nodes(source, graph.add("atempo", str(tempo)), graph.add("abuffersink")).configure()
    # The filter loses its last window, so give it silence to lose.
    frame = av.AudioFrame.from_ndarray(np.pad(samples, (0, rate // 4))[None], format="flt", layout="mono")
    frame.sample_rate = rate
    graph.push(frame)
    graph.push(None)
    blocks = []
    try:
        while isinstance(block := graph.pull(), av.AudioFrame):
            blocks.append(block.to_ndarray()[0])
    except av.EOFError:
        pass
    return fade_ends(np.concatenate(blocks)[: round(len(samples) / tempo)])
