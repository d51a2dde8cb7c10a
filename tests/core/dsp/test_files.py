import io

import av
import numpy as np
import pytest
import soundfile

from ownvoice import read_audio, write_wav
from ownvoice.dsp.files import read_recording
from ownvoice.dsp.samples import RATE, resample, to_mono
from ownvoice.errors import AudioError
from ownvoice.files import is_replaceable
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


WORDS = np.tile(np.pad(SOUND, RATE // 4), 3)


def encoded(form):
    buffer = io.BytesIO()
    soundfile.write(buffer, WORDS, RATE, format=form)
    return buffer.getvalue()


@pytest.mark.parametrize(
    ("name", "spoil", "share"),
    [
        ("padded.mp3", lambda data: data + bytes(4000), 1),
        ("joined.mp3", lambda data: data + b"TAG" + bytes(125) + data, 2),
        ("cut.flac", lambda data: data[: len(data) * 9 // 10], 0.8),
    ],
)
def test_what_a_player_would_play_is_read_and_the_damage_is_named(tmp_path, name, spoil, share):
    (tmp_path / name).write_bytes(spoil(encoded(name.split(".")[1])))
    recording = read_recording(tmp_path / name)
    assert len(recording.samples) / len(WORDS) == pytest.approx(share, abs=0.15)
    assert recording.damaged or share == 2


def test_a_tag_that_is_not_utf_8_does_not_matter(tmp_path):
    with soundfile.SoundFile(tmp_path / "a.wav", "w", RATE, 1) as wav:
        wav.title = "cafe"
        wav.write(SOUND)
    (tmp_path / "a.wav").write_bytes((tmp_path / "a.wav").read_bytes().replace(b"cafe", b"caf\xe9"))
    assert len(read_audio(tmp_path / "a.wav")) == len(SOUND)


@pytest.mark.parametrize("hertz", [50, 60, 120])
def test_the_speech_is_taken_beside_a_channel_of_louder_hum(hertz):
    hum = sum(0.5 / n * np.sin(2 * np.pi * hertz * n * np.arange(len(WORDS)) / RATE) for n in (1, 3, 5))
    np.testing.assert_allclose(to_mono(np.stack([hum, WORDS / 10], axis=1)), WORDS / 10, atol=1e-6)


def test_the_speech_is_taken_after_a_silent_track(tmp_path):
    with av.open(tmp_path / "a.mka", "w") as container:
        streams = [container.add_stream("flac", rate=RATE, layout="mono") for _ in range(2)]
        for stream, samples in zip(streams, (0 * WORDS, WORDS), strict=True):
            frame = av.AudioFrame.from_ndarray(samples[None], format="flt", layout="mono")
            frame.sample_rate, frame.pts = RATE, 0
            container.mux([*stream.encode(frame), *stream.encode(None)])
    assert rms_db(read_audio(tmp_path / "a.mka")) == pytest.approx(rms_db(WORDS), abs=0.5)


def test_only_a_file_that_ownvoice_wrote_may_be_replaced(tmp_path):
    write_wav(tmp_path / "ours.wav", np.tile(WORDS, 3))
    soundfile.write(tmp_path / "theirs.wav", WORDS, RATE)
    assert [is_replaceable(tmp_path / name) for name in ("ours.wav", "new.wav", "theirs.wav", "")] == [1, 1, 0, 0]
