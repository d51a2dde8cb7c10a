import pytest

from ownvoice import Voice
from ownvoice_app.cli import main


@pytest.mark.parametrize("suffix", [".csv", ".txt", ".obf", ".obz"])
def test_phrases_go_out_and_come_in_again(tmp_path, capsys, suffix):
    first, second = (str(Voice.create(tmp_path / name).path) for name in ("first", "second"))
    texts = ["Tea, please; no sugar", 'Say "when"', "Café at 7:30"]
    (listed := tmp_path / "listed.txt").write_text("\n".join(texts), encoding="utf-8")
    saved = str(tmp_path / f"saved{suffix}")
    assert main(["phrases", first, "--add", str(listed), "--out", saved]) == 0
    assert main(["phrases", second, "--add", saved]) == 0
    capsys.readouterr()
    assert main(["phrases", second]) == 0
    assert capsys.readouterr().out.splitlines() == texts
    assert main(["phrases", first, "--out", saved]) == (suffix in (".csv", ".txt"))  # A list cannot say who made it.


def test_a_refused_output_adds_nothing(tmp_path, capsys):
    voice = Voice.create(tmp_path / "voice")
    (listed := tmp_path / "listed.txt").write_text("Hello")
    for target in (listed, tmp_path / "board.pdf", voice.path / "board.obz"):
        assert main(["phrases", str(voice.path), "--add", str(listed), "--out", str(target)]) == 1
        assert target.name in capsys.readouterr().err
    assert not Voice.open(voice.path).manifest.entries
