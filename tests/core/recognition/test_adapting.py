from dataclasses import replace

import numpy as np
import pytest

from ownvoice import Converter, Voice
from ownvoice.dsp.samples import RATE
from ownvoice.frontend.stream import analyse_recording
from ownvoice.models.whisper import BASE, blank_adapter
from ownvoice.progress import ignore_progress
from ownvoice.recognition.adaptation import Schedule, adapt, adaptation_due
from ownvoice.recognition.adapters import STOCK, Adapted, held_out_takes, ids, read_adapted, stored_name
from ownvoice.recognition.decoder import open_whisper
from ownvoice.recognition.decoding import Decoding
from ownvoice.recognition.lora.batches import Example, epoch
from ownvoice.recognition.lora.gate import best_adapter
from ownvoice.recognition.trials import stored_trials
from tests.signals import vowel

pytest_plugins = ["tests.speech_models"]

BRIEF = Schedule(epochs=1, rate=3e-4, most_updates=3, checkpoint_seconds=0, niceness=0)


class CancelledError(Exception):
    pass


def ruinous():
    return np.random.default_rng(0).normal(0, 0.2, blank_adapter(BASE).shape).astype(np.float16)


def install(voice, weights):
    takes = ids(voice.manifest.usable_takes("speaker"))
    voice.keep(stored_name(BASE, "adapter"), Adapted(takes, takes, weights, takes[:0], weights))


@pytest.mark.timeout(600)  # Two processes each compile the network.
def test_adapting_can_be_cancelled_goes_on_from_there_and_goes_with_its_takes(phrase_voice, tmp_path, monkeypatch):
    monkeypatch.setenv("JAX_COMPILATION_CACHE_DIR", str(tmp_path / "compiled"))
    voice, updates = phrase_voice, []
    short = sorted(voice.manifest.usable_takes("speaker"), key=lambda take: len(take.text))
    voice.remove_takes(short[15:])

    def cancel(stage, done, total):
        if stage == "Adapting the recogniser" and done:
            raise CancelledError

    with pytest.raises(CancelledError):
        adapt(voice, cancel, BRIEF)
    assert adaptation_due(voice)
    adapt(voice, lambda stage, done, total: updates.append((done, total)) if stage.startswith("Adapting") else 0, BRIEF)
    assert min(done for done, total in updates if total > 1) >= 1
    assert not adaptation_due(voice)
    assert len(stored_trials(voice)) == 3
    adapted, whisper = read_adapted(voice, BASE), open_whisper("en")
    assert set(adapted.taught) == set(ids(short[:15])) > set(adapted.held_out)
    heard = [(take.text, analyse_recording(voice.read_take(take))) for take in short[:15:5]]
    before, after = (
        sum(Decoding(whisper, adapter, utterance).score([text])[0] for text, utterance in heard)
        for adapter in (whisper.stock, whisper.adapter(adapted.weights))
    )
    assert after > before + 0.3

    voice.remove_takes(short[:1])
    assert not [path for path in (voice.derived / "recognition").rglob("*") if path.is_file()]
    assert adaptation_due(voice)


def test_an_adapter_must_beat_the_stock_model_and_the_one_before(phrase_voice):
    takes, bad = held_out_takes(phrase_voice.manifest)[:1], ruinous()
    rivals = [STOCK.tested, bad, blank_adapter(BASE), bad * np.nan]
    assert best_adapter(phrase_voice, rivals, takes, ignore_progress) == 0
    assert best_adapter(phrase_voice, [bad, blank_adapter(BASE), blank_adapter(BASE)], takes, ignore_progress) == 1


def test_a_running_converter_takes_up_an_adapter_and_drops_a_damaged_one(phrase_voice, trials):
    converter, text = Converter(phrase_voice), "She took a cup of tea to the shop"
    stock = converter.convert(trials[text]).candidates
    install(phrase_voice, ruinous())
    converter.refresh()
    assert converter.convert(trials[text]).candidates != stock
    (phrase_voice.derived / f"{stored_name(BASE, 'adapter')}.npz").write_bytes(b"damaged")
    converter.refresh()
    assert converter.convert(trials[text]).candidates == stock


def test_adapting_is_due_for_any_new_recording_but_waits_for_several_learnt_ones(phrase_voice, tmp_path):
    voice = phrase_voice
    assert not adaptation_due(Voice.create(tmp_path / "empty"))
    install(voice, blank_adapter(BASE))
    for number in range(10):
        assert not adaptation_due(voice)
        voice.record(f"word {number}", "speaker", vowel(0.2), RATE, purpose="learnt")
    assert adaptation_due(voice)
    install(voice, blank_adapter(BASE))
    excluded = (voice.manifest.usable_takes("speaker")[0].id,)
    voice.change(lambda old: replace(old, corrections=replace(old.corrections, excluded=excluded)))
    assert adaptation_due(voice)
    install(voice, blank_adapter(BASE))
    voice.record("with no helper", "speaker", vowel(0.2), RATE)
    assert adaptation_due(voice)


def test_an_epoch_holds_each_example_once_with_its_own_frames():
    random = np.random.default_rng(0)
    examples = [Example(random.normal(size=(length, 80)), (length,)) for length in (30, 90, 200, 400, 1500)]
    batches = epoch(examples, (1, 2), random)
    targets = np.concatenate([batch.targets for batch in batches])
    assert sorted(targets[targets >= 0])[:5] == [30, 90, 200, 400, 1500]
    for batch in batches:
        assert set(batch.frame_owners) - {-1} == set(batch.token_owners) - {-1}
        # With its padding, each stands for Whisper's 1,500 frames.
        assert np.exp(batch.bias[batch.frame_owners == 0]).sum() == pytest.approx(1500, abs=0.1)
