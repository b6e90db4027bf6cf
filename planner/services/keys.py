"""The traveller's keys: in the environment, in the system keyring or, with none, in memory until Waybook closes.

The keyring may block while it asks to be unlocked, so coroutines call these through `asyncio.to_thread`.
"""

import os
import re
from contextlib import suppress
from urllib.parse import quote_plus

from planner.trip.errors import Refusal

KEYRING_NAME = "Waybook"
HIDDEN = "[key]"
SHORTEST_SECRET = 8  # anything shorter is a placeholder, and hiding it would mangle ordinary words

_held: dict[str, str] = {}
_handed_out: set[str] = set()


def key_variable(service: str) -> str:
    """The environment variable that overrides a saved key, such as OPENROUTER_API_KEY."""
    return re.sub(r"\W+", "_", service).upper() + "_API_KEY"


def get_key(service: str) -> str | None:
    key = os.environ.get(key_variable(service), "").strip() or _held.get(service) or _from_keyring(service)
    if key:
        _handed_out.add(key)
    return key or None


def set_key(service: str, key: str) -> bool:
    """True when the system keyring took it; otherwise it is held in memory."""
    import keyring

    key = key.strip().strip("\"'").removeprefix("Bearer ")
    if not re.fullmatch(r"[!-~]+", key):
        raise Refusal("That is not a key: a key is one run of plain letters, digits and signs. Copy it again.")
    _handed_out.add(key)
    try:
        keyring.set_password(KEYRING_NAME, service, key)
    except Exception:  # each system's keyring fails with errors of its own
        _held[service] = key
        return False
    _held.pop(service, None)
    return True


def forget_key(service: str) -> None:
    import keyring

    _held.pop(service, None)
    with suppress(keyring.errors.KeyringError):
        keyring.delete_password(KEYRING_NAME, service)


def without_keys(text: str) -> str:
    """Some services echo a key in an error or an answer."""
    for key in sorted(_handed_out, key=len, reverse=True):
        if len(key) >= SHORTEST_SECRET:
            text = text.replace(key, HIDDEN).replace(quote_plus(key), HIDDEN)
    return text


def _from_keyring(service: str) -> str | None:
    import keyring

    try:
        return keyring.get_password(KEYRING_NAME, service)
    except Exception:  # as in set_key
        return None
