"""The options of `ownvoice enroll` that record consent."""

import sys
from argparse import ArgumentParser, Namespace
from datetime import date

from ownvoice import OwnvoiceError, Voice
from ownvoice.voice.agreement import METHODS, SCOPES, Consent
from ownvoice.voice.consent import check_consent, missing_consents, record_consents
from ownvoice.voice.manifest import ROLES, timestamp

# Whose consent each option adds to.
_DESCRIBES = {
    **dict.fromkeys(("speaker_name", "proxy", "allow_learning"), ("speaker",)),
    **dict.fromkeys(("witness", "consent_date", "allow_sharing"), ROLES),
    "helper_name": ("helper",),
}


def add_consent_options(parser: ArgumentParser) -> None:
    add = parser.add_argument_group("consent").add_argument
    for role in ROLES:
        add(f"--{role}-consent", choices=METHODS, help=f"record that the {role} agreed to be recorded, and how")
        add(f"--{role}-name", metavar="NAME", default="", help=f"the {role}'s name or code, for that record")
    add("--witness", metavar="NAME", default="", help="who saw consent given by someone who cannot sign")
    add("--proxy", metavar="NAME", default="", help="who agreed on the speaker's behalf")
    add("--consent-date", metavar="YYYY-MM-DD", type=date.fromisoformat, help="when it was given (default: now)")
    add("--allow-learning", action="store_true", help="the speaker also agreed to learning from conversation")
    add("--allow-sharing", action="store_true", help="they also agreed to recordings being sent to outside listeners")


def consents_from(arguments: Namespace) -> list[Consent]:
    """Call it before anything is stored, since it refuses options that do not make a whole record."""
    day, options = arguments.consent_date, vars(arguments)
    for option, roles in _DESCRIBES.items():
        if options[option] and not any(options[f"{role}_consent"] for role in roles):
            raise OwnvoiceError(f"--{option.replace('_', '-')} needs --{roles[0]}-consent")
    consents = [
        Consent(
            role,
            scope,
            day.isoformat() if day else timestamp(),
            options[f"{role}_name"].strip(),
            options[f"{role}_consent"],
            arguments.witness.strip(),
            arguments.proxy.strip() if role == "speaker" else "",
        )
        for role in ROLES
        for scope in SCOPES[role]
        if options[f"{role}_consent"] and (scope == "recording" or options[f"allow_{scope}"])
    ]
    for consent in consents:
        check_consent(consent)
    return consents


def store_consents(voice: Voice, consents: list[Consent]) -> None:
    """It also says whose consent is still missing."""
    record_consents(voice, consents)
    for role in missing_consents(voice.manifest):
        print(
            f"No consent is recorded for the {role}: add --{role}-consent, or record it in the window.", file=sys.stderr
        )
