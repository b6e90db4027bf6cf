"""What the clients of live services share: their key, lenient reading, and an answer that says where it came from."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from planner.services.http import Answer, Offline, Service, ServiceError, Web
from planner.services.keys import get_key
from planner.services.wire import SHAPE_ERRORS, unreadable
from planner.trip.source import Source

T = TypeVar("T")

MISREADINGS = (*SHAPE_ERRORS, ArithmeticError, OSError)  # the last two for a number or a time out of range
NAME_CHARACTERS = 120


class NoKey(ServiceError):
    pass


@dataclass(frozen=True)
class Fetched(Generic[T]):
    data: T
    source: Source  # live or saved, with the day that it was fetched
    problem: str = ""  # why the service was no use, when a saved answer stands in


def fetched(service: Service, answer: Answer[Any], credit: Source, read: Callable[[Any, Source], T]) -> Fetched[T]:
    """`read` is given the reply and its source, and may simply raise on a wrong shape."""
    kind = "saved" if answer.saved else "live"
    source = credit.but(kind=kind, name=f"{credit.name} ({kind})", as_of=answer.fetched.astimezone().date())
    try:
        return Fetched(read(answer.data, source), source, answer.problem)
    except MISREADINGS:
        raise unreadable(service) from None


def each(items: Iterable[Any] | None, read: Callable[[Any], T | None]) -> list[T]:
    """The items that can be read. One odd item does not spoil the others."""
    found = []
    for item in items or ():
        with suppress(*MISREADINGS):
            if (value := read(item)) is not None:
                found.append(value)
    return found


def line(text: str | None, most: int = NAME_CHARACTERS) -> str:
    """A service's words as one line of printable text."""
    words = " ".join("".join(c if c.isprintable() else " " for c in text or "").split())
    return words if len(words) <= most else f"{words[: most - 1].rstrip()}…"


def key_name(service: Service) -> str:
    return service.name.lower()


async def has_key(service: Service) -> bool:
    return bool(await asyncio.to_thread(get_key, key_name(service)))


@asynccontextmanager
async def with_key(web: Web, service: Service) -> AsyncIterator[tuple[Web, str]]:
    """The web to ask, and the key to ask with. Saved answers need no key, so they outlast it."""
    key = await asyncio.to_thread(get_key, key_name(service)) if web.online else None
    try:
        yield (web, key) if key else (web.saved_only(), "none")
    except Offline:
        if web.online:
            raise NoKey(f"{service.name} needs a key of your own. Add one in Preferences.") from None
        raise
