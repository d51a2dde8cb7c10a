import io

import av
import numpy as np
import pytest
import soundfile

from ownvoice import read_audio
from ownvoice.dsp.samples import RATE, resample, to_mono
from ownvoice.errors import AudioError
from tests.signals import rms_db, vowel

SOUND = vowel(0.5)


@pytest.mark.parametrize(
    ("name", "rate", "subtype"),
    [
        ("a.wav", 44100, "PCM_24"),
        ("声 $1.flac", 48000, "PCM_16"),
        ("a.wav", 96000, "FLOAT"),
        ("a.aiff", 22050, "PCM_16"),
    ],
)
def test_any_rate_and_depth_with_one_live_channel_reads_as_clean_mono(tmp_path, name, rate, subtype):
    live = resample(SOUND, RATE, rate)
    soundfile.write(tmp_path / name, np.stack([0 * live, live], axis=1), rate, subtype=subtype)
    assert rms_db((read_audio(tmp_path / name) - SOUND)[100:-100]) < rms_db(SOUND) - 40


def test_big_endian_wav_reads(tmp_path):
    soundfile.write(tmp_path / "a.wav", SOUND, RATE, subtype="FLOAT", endian="BIG")
    np.testing.assert_array_equal(read_audio(tmp_path / "a.wav"), SOUND)


def aac(container_format, rate=RATE, channels=1):
    buffer, layout = io.BytesIO(), ("mono", "stereo")[channels - 1]
    with av.open(buffer, "w", format=container_format) as container:
        stream = container.add_stream("aac", rate=rate, layout=layout)
        sound = np.tile(resample(SOUND, RATE, rate), (channels, 1))
        frame = av.AudioFrame.from_ndarray(sound, format="fltp", layout=layout)
        frame.sample_rate = rate
        container.mux([*stream.encode(frame), *stream.encode(None)])
    return buffer.getvalue()


def test_a_phone_voice_memo_reads(tmp_path):
    (tmp_path / "memo.m4a").write_bytes(aac("ipod"))
    assert rms_db(read_audio(tmp_path / "memo.m4a")) == pytest.approx(rms_db(SOUND), abs=1.5)


@pytest.mark.parametrize(("rate", "channels"), [(48000, 1), (RATE, 2)])
def test_a_stream_that_changes_its_form_keeps_its_speed(tmp_path, rate, channels):
    (tmp_path / "call.aac").write_bytes(aac("adts") + aac("adts", rate, channels))
    assert 2 <= len(read_audio(tmp_path / "call.aac")) / len(SOUND) < 2.5  # The codec pads each part.


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "No such file"),
        (b"", "not a sound file"),
        (b"words" * 99, "not a sound file"),
        (b"RIFX" * 99, "not a sound file"),
    ],
)
def test_an_unreadable_file_is_named_with_the_cause(tmp_path, content, cause):
    if content is not None:
        (tmp_path / "bad.wav").write_bytes(content)
    with pytest.raises(AudioError, match=rf"bad\.wav.*{cause}"):
        read_audio(tmp_path / "bad.wav")


def test_arrays_of_integers_and_inverted_channels_become_mono():
    np.testing.assert_allclose(to_mono(np.int16([[16384, -16384], [-16384, 16384]])), [0.5, -0.5])
    np.testing.assert_allclose(to_mono(np.uint8([128, 192])), [0, 0.5])
    with pytest.raises(AudioError, match="not finite"):
        to_mono(np.array([0, np.nan]))
