import subprocess
from dataclasses import replace

import pytest

from ownvoice import write_wav
from ownvoice.clinic.inspection import tiers
from ownvoice.clinic.inspection.corrections import InspectionError
from ownvoice.clinic.inspection.textgrid import read_textgrid, write_textgrid
from ownvoice.text.language import load_language
from ownvoice.voice.manifest import Label


def praat(folder, script):
    (folder / "script.praat").write_text(script, encoding="utf-8")
    command = ["praat", "--no-pref-files", "--no-plugins", "--run", folder / "script.praat"]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", env={"HOME": str(folder), "PATH": "/usr/bin"})
    assert done.returncode == 0, done.stderr
    return done.stdout.splitlines()


@pytest.fixture
def exported(pair, tmp_path):
    write_textgrid(tmp_path / "take.TextGrid", pair.speaker, pair.language, 'Say "また" soon')
    return tmp_path / "take.TextGrid"


def test_praat_reads_the_export_and_its_edits_come_back_in_every_text_form(pair, exported, tmp_path):
    found = pair.speaker.phonemes
    write_wav(tmp_path / "take.wav", pair.speaker.audio.samples)
    saves = "\n".join(
        f'Text writing preferences: "{encoding}"\nSave as {form}text file: "{encoding}{form.strip()}.TextGrid"'
        for encoding in ("UTF-8", "UTF-16")
        for form in ("", "short ")
    )
    printed = praat(
        tmp_path,
        f"""
        Read from file: "take.wav"
        sound = Get total duration
        Read from file: "take.TextGrid"
        grid = Get total duration
        text$ = Get label of interval: 1, 2
        phoneme$ = Get label of interval: 2, 2
        start = Get start time of interval: 2, 2
        writeInfoLine: abs(sound - grid) < 1e-6, newline$, text$, newline$, phoneme$, newline$, start
        Remove left boundary: 2, 3
        Insert boundary: 2, {found[2].start + 0.0212}
        Set interval text: 2, 2, "sh"
        Set interval text: 2, 3, "IY1"
        Insert point tier: 1, "notes"
        Insert point: 1, 0.3, "burst"
        {saves}
        Save as binary file: "binary.TextGrid"
        """,
    )
    assert printed == ["1", 'Say "また" soon', "s", str(found[1].start)]
    expected = tiers.relabel(tiers.move_boundary(found, 2, found[2].start + 0.02), 1, "SH")
    saved = list(tmp_path.glob("UTF*.TextGrid"))
    assert [read_textgrid(path, pair.speaker, pair.language) for path in saved] == [expected] * 4
    with pytest.raises(InspectionError, match="Save as text file"):
        read_textgrid(tmp_path / "binary.TextGrid", pair.speaker, pair.language)


def test_praat_finds_what_was_replaced_in_a_conversions_export(pair, tmp_path):
    write_textgrid(tmp_path / "converted.TextGrid", pair.converted[0], pair.language)
    printed = praat(
        tmp_path,
        """
        Read from file: "converted.TextGrid"
        name$ = Get tier name: 4
        seconds = Get total duration of intervals where: 4, "is equal to", "helper"
        writeInfoLine: name$, newline$, round(seconds * 100)
        """,
    )
    assert printed == ["replaced", str(pair.converted[0].conversion.frames.from_helper.sum())]


@pytest.mark.parametrize(("encoding", "newline"), [("utf-8-sig", "\r\n"), ("utf-16", "\r"), ("latin-1", "\n")])
def test_other_editors_encodings_and_line_ends_are_read(pair, exported, encoding, newline):
    text = exported.read_text(encoding="utf-8").replace("また", "café")
    exported.write_text(text, encoding=encoding, newline=newline)
    assert read_textgrid(exported, pair.speaker, pair.language) == pair.speaker.phonemes


@pytest.mark.parametrize(("start", "shift"), [(0, 0), (0.01, 0), (7.5, 7.5)])
def test_gaps_a_late_start_and_exponents_are_read_as_praat_reads_them(pair, tmp_path, start, shift):
    labels = tiers.spoken_labels(pair.speaker.phonemes)[::2]
    span = f"{start:e} {pair.speaker.audio.duration + shift:E}"
    rows = "\n".join(
        f'{one.start + shift:e} {one.end + shift:e} "ˈ{pair.language.ipa[one.phoneme]}ː" ! 3 "' for one in labels
    )
    text = f'File type = "ooTextFile"\n"TextGrid"\n{span} <exists> 1\n'
    text += f'"IntervalTier" "phones" {span} {len(labels)}\n{rows}\n'
    (tmp_path / "odd.TextGrid").write_text(text, encoding="utf-8")
    [end] = praat(tmp_path, 'Read from file: "odd.TextGrid"\nend = Get end time of interval: 1, 2\nwriteInfoLine: end')
    found = tiers.spoken_labels(read_textgrid(tmp_path / "odd.TextGrid", pair.speaker, pair.language))
    assert found == labels
    assert found[1].end + shift == pytest.approx(float(end))


def test_japanese_keeps_its_two_ns_and_its_two_js_apart(pair, tmp_path):
    track = replace(
        pair.speaker, phonemes=(Label(0.1, 0.2, "n"), Label(0.2, 0.3, "N"), Label(0.3, 0.4, "y")), categories=()
    )
    write_textgrid(tmp_path / "ja.TextGrid", track, load_language("ja"))
    assert read_textgrid(tmp_path / "ja.TextGrid", track, load_language("ja")) == track.phonemes


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda text: "", "not a whole TextGrid"),
        (lambda text: text[: text.rindex("intervals [", 0, text.index('"u"'))], "not a whole TextGrid"),
        (lambda text: text[: text.index('"u"')], "not a whole TextGrid"),
        (lambda text: text.replace('"i"', '"ʘ"'), r"“ʘ” at 0\.\d\d s is not one of"),
        (lambda text: text.replace('"phonemes"', '"sounds"'), "called “phonemes”"),
        (lambda text: text.replace("xmax = ", "xmax = 1", 1), "another take"),
    ],
)
def test_a_bad_file_is_refused_with_its_reason(pair, exported, spoil, reason):
    exported.write_text(spoil(exported.read_text(encoding="utf-8")), encoding="utf-8")
    with pytest.raises(InspectionError, match=reason):
        read_textgrid(exported, pair.speaker, pair.language)


def test_a_label_that_would_vanish_is_refused(pair, exported):
    narrower = replace(pair.speaker, phonemes=pair.speaker.phonemes[2:])
    with pytest.raises(InspectionError, match=r"“s” at .* outside the speech"):
        read_textgrid(exported, narrower, pair.language)
