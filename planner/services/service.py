"""What the HTTP layer needs to know of an outside service, and how a call to one can fail."""

import os
import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from planner.services.network import Trouble
from planner.trip.units import MEGABYTE


class ServiceError(Trouble):
    status: int | None = None  # of the reply, where there was one


class Offline(ServiceError):
    """Online look-ups are off, and no answer is saved."""


class KeyRefused(ServiceError):
    pass


class QuotaSpent(ServiceError):
    pass


class NotFound(ServiceError):
    pass


def _no_error(data: Any) -> str | None:
    return None


def _is_unauthorised(status: int, message: str) -> bool:
    return status == 401


def _asks_for_payment(status: int, message: str) -> bool:
    return status == 402


@dataclass(frozen=True)
class Service:
    name: str  # as the traveller knows it
    address: str = ""  # the usual base URL, for `url`
    gap_seconds: float = 0  # between the starts of two requests to one host
    at_once: int = 4  # requests to one host
    timeout_seconds: float = 15  # for a whole try; in a download, for a silence
    most_bytes: int = 8 * MEGABYTE  # of an answer; a download has a limit of its own
    secret_params: tuple[str, ...] = ("api_key", "apikey", "appid", "key", "token")  # in a query or a JSON body
    # The service's own message, if this JSON is an error. It sees 200s too. A wrong shape may simply raise.
    error_in: Callable[[Any], str | None] = _no_error
    # These two are given the status and that message, or else the start of the reply.
    is_bad_key: Callable[[int, str], bool] = _is_unauthorised
    is_spent_quota: Callable[[int, str], bool] = _asks_for_payment

    @property
    def variable(self) -> str:
        """The environment variable that moves the service, such as WAYBOOK_OPEN_METEO_URL."""
        return f"WAYBOOK_{re.sub(r'[^A-Z0-9]+', '_', self.name.upper())}_URL"

    def url(self, path: str = "") -> str:
        return (os.environ.get(self.variable) or self.address).rstrip("/") + path
