from argparse import ArgumentParser

import pytest

from ownvoice import OwnvoiceError, Voice
from ownvoice.voice.agreement import Consent
from ownvoice_app.cli import main
from ownvoice_app.cli.consent import add_consent_options, consents_from
from tests.app.support.enrolling import demo_file


def test_enroll_records_consent_and_says_whose_is_missing(tmp_path, capsys):
    (listed := tmp_path / "list.csv").write_text(
        f"text,speaker,helper\nYes,{demo_file('speaker', 'Yes')},{demo_file('helper', 'Yes')}\n"
    )
    options = "--speaker-consent spoken --proxy P --consent-date 2020-02-03 --allow-sharing --no-download"
    assert main(["enroll", str(tmp_path / "voice"), str(listed), *options.split()]) == 0
    expected = (Consent("speaker", scope, "2020-02-03", "", "spoken", "", "P") for scope in ("recording", "sharing"))
    assert Voice.open(tmp_path / "voice").manifest.consents == tuple(expected)
    assert "No consent is recorded for the helper" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ("--helper-consent signed --allow-learning", "needs --speaker-consent"),
        ("--speaker-consent gesture", "witness or a proxy"),
        ("--speaker-consent signed --consent-date 9999-01-01", "future"),
    ],
)
def test_options_that_make_no_whole_record_are_refused(options, reason):
    add_consent_options(parser := ArgumentParser())
    with pytest.raises(OwnvoiceError, match=reason):
        consents_from(parser.parse_args(options.split()))
