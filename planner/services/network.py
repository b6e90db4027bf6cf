"""What calls to services and to models share: who we say we are, which hosts are local, and when to try again."""

import ipaddress
import logging
import os
import re
import time
from collections.abc import Mapping
from email.utils import mktime_tz, parsedate_tz
from importlib.metadata import version
from typing import Any
from urllib.parse import urlsplit

from tenacity import AsyncRetrying, RetryCallState, retry_if_exception, stop_after_attempt

from planner.services.keys import without_keys
from planner.services.trace import tell

# Wikimedia allows twenty times as many requests to a client that gives a web or e-mail address.
CONTACT = re.sub(r"[^!-~]|[()]", "", os.environ.get("WAYBOOK_CONTACT", ""))
USER_AGENT = f"Waybook/{version('waybook')} ({CONTACT or 'desktop trip planner'})"
TRIES = 3
FIRST_WAIT_SECONDS = 0.5  # doubled for each further try
LONGEST_WAIT_SECONDS = 30  # when asked to wait longer, falling back serves the traveller better
QUOTED_CHARACTERS = 200
LOCAL_SUFFIXES = (".localhost", ".local", ".lan", ".internal", ".home.arpa")

# httpx logs each address in full, and several services take their key in the query.
logging.getLogger("httpx").setLevel(logging.WARNING)


class Trouble(Exception):
    """A failed call. The message is a sentence for the traveller."""

    def __init__(self, sentence: str, *, passing: bool = False, retry_after: float | None = None) -> None:
        super().__init__(without_keys(sentence))
        self.passing = passing  # another try may work
        self.retry_after = retry_after  # seconds, when the other side said


def tries() -> AsyncRetrying:
    """Repeats a call while its trouble is passing, with backoff, and tells the listeners each time."""
    return AsyncRetrying(
        retry=retry_if_exception(_worth_waiting_for),
        stop=stop_after_attempt(TRIES),
        wait=_wait_seconds,
        before_sleep=_tell_of_retry,
        reraise=True,
    )


def retry_after(headers: Mapping[str, str]) -> float | None:
    """The seconds that a Retry-After header asks for, as a number or as a date."""
    value = headers.get("retry-after", "").strip()
    if value.replace(".", "", 1).isdecimal():
        return float(value)
    moment = parsedate_tz(value)
    return max(mktime_tz(moment) - time.time(), 0) if moment else None


def is_this_computer(address: str) -> bool:
    host = urlsplit(address).hostname or ""
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def is_local(address: str) -> bool:
    """On this computer or its own network, where a proxy would be a detour or a leak."""
    host = urlsplit(address).hostname or ""
    try:
        return not ipaddress.ip_address(host).is_global
    except ValueError:
        return "." not in host or host.endswith(LOCAL_SUFFIXES)


def shown(address: str) -> str:
    """An address without the parts that can hold a secret."""
    parts = urlsplit(address)
    return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path}"


def quoted(message: Any) -> str:
    """The other side's own words, fit to end one of our sentences. A web page is not worth quoting."""
    text = " ".join(without_keys(str(message or "")).split())
    return "" if not text or text.startswith("<") else f" It said: “{text[:QUOTED_CHARACTERS]}”"


def _worth_waiting_for(error: BaseException) -> bool:
    return isinstance(error, Trouble) and error.passing and (error.retry_after or 0) <= LONGEST_WAIT_SECONDS


def _trouble_of(state: RetryCallState) -> Trouble:
    error = state.outcome.exception() if state.outcome else None
    assert isinstance(error, Trouble)
    return error


def _wait_seconds(state: RetryCallState) -> float:
    backoff = FIRST_WAIT_SECONDS * 2.0 ** (state.attempt_number - 1)
    return max(backoff, _trouble_of(state).retry_after or 0)


def _tell_of_retry(state: RetryCallState) -> None:
    cause = str(_trouble_of(state)).partition(". ")[0].rstrip(".")
    tell(f"{cause}. Trying again in {state.upcoming_sleep:.2g} s (try {state.attempt_number + 1} of {TRIES}).")
