"""Passphrase encryption of a stream, by libsodium: Argon2id for the key, and its secretstream for the data."""

import unicodedata
from collections.abc import Iterable, Iterator
from typing import IO

from nacl import bindings, pwhash, utils
from nacl.exceptions import CryptoError

from ownvoice.errors import VoiceError

MAGIC = b"Ownvoice sealed 1\n"
CHUNK_BYTES = 1 << 20
# Fixed by the format, so a file cannot ask for more time or memory.
_PASSES, _MEMORY_BYTES = 3, 256 << 20
_MORE = bindings.crypto_secretstream_xchacha20poly1305_TAG_MESSAGE
_LAST = bindings.crypto_secretstream_xchacha20poly1305_TAG_FINAL
_HEADER_BYTES = bindings.crypto_secretstream_xchacha20poly1305_HEADERBYTES
_TAG_BYTES = bindings.crypto_secretstream_xchacha20poly1305_ABYTES


class PassphraseError(VoiceError):
    """The passphrase is missing or wrong."""


def seal(pieces: Iterable[bytes], passphrase: str) -> Iterator[bytes]:
    """The magic line, the salt, the stream's header, whole chunks, and a shorter last one."""
    salt, state = utils.random(pwhash.argon2id.SALTBYTES), bindings.crypto_secretstream_xchacha20poly1305_state()
    yield MAGIC + salt + bindings.crypto_secretstream_xchacha20poly1305_init_push(state, _key(passphrase, salt))
    waiting = bytearray()
    for piece in pieces:
        waiting += piece
        while len(waiting) >= CHUNK_BYTES:
            yield bindings.crypto_secretstream_xchacha20poly1305_push(state, bytes(waiting[:CHUNK_BYTES]), tag=_MORE)
            del waiting[:CHUNK_BYTES]
    yield bindings.crypto_secretstream_xchacha20poly1305_push(state, bytes(waiting), tag=_LAST)


def unseal(file: IO[bytes], passphrase: str) -> Iterator[bytes]:
    """The plain chunks of a file that starts with `MAGIC`."""
    if not passphrase:
        raise PassphraseError("it needs its passphrase")
    file.seek(len(MAGIC))
    salt, header = file.read(pwhash.argon2id.SALTBYTES), file.read(_HEADER_BYTES)
    state, tag = bindings.crypto_secretstream_xchacha20poly1305_state(), None
    try:
        bindings.crypto_secretstream_xchacha20poly1305_init_pull(state, header, _key(passphrase, salt))
        while tag != _LAST:
            chunk, tag = bindings.crypto_secretstream_xchacha20poly1305_pull(state, file.read(CHUNK_BYTES + _TAG_BYTES))
            yield chunk
    except CryptoError as error:
        if tag is None:
            raise PassphraseError("the passphrase is wrong, or the file is damaged") from error
        raise VoiceError("it is damaged or incomplete") from error


def _key(passphrase: str, salt: bytes) -> bytes:
    typed = unicodedata.normalize("NFKC", passphrase).encode()  # Keyboards differ in how they compose letters.
    size = bindings.crypto_secretstream_xchacha20poly1305_KEYBYTES
    return pwhash.argon2id.kdf(size, typed, salt, opslimit=_PASSES, memlimit=_MEMORY_BYTES)
