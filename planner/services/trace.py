"""Who hears about calls, retries and fallbacks. Listeners follow the context into the tasks started within it."""

import os
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import asdict, dataclass
from datetime import UTC, datetime
from decimal import Decimal

from planner.services.keys import without_keys
from planner.trip.trace import Call, CallKind

_recorders: ContextVar[tuple[list[Call], ...]] = ContextVar("recorders", default=())
_listeners: ContextVar[tuple[Callable[[str], object], ...]] = ContextVar("listeners", default=())


@dataclass
class Outcome:
    """What the maker of a call fills in as it learns it."""

    reply: str = ""
    prompt_tokens: int | None = None
    generated_tokens: int | None = None
    cost: Decimal | None = None
    error: str = ""


@contextmanager
def recording() -> Iterator[list[Call]]:
    """Collects each call as it ends. A recording further out gets them too."""
    calls: list[Call] = []
    token = _recorders.set((*_recorders.get(), calls))
    try:
        yield calls
    finally:
        _recorders.reset(token)


@contextmanager
def calling(kind: CallKind, name: str, prompt: str) -> Iterator[Outcome]:
    """Times one call and reports it, however it ends."""
    started, clock, outcome = datetime.now(UTC), time.monotonic(), Outcome()
    try:
        yield outcome
    except BaseException as error:
        outcome.error = str(error) if isinstance(error, Exception) else "Stopped."
        raise
    finally:
        outcome.reply, outcome.error = without_keys(outcome.reply), without_keys(outcome.error)
        seconds = time.monotonic() - clock
        call = Call(
            kind=kind, name=name, started=started, seconds=seconds, prompt=without_keys(prompt), **asdict(outcome)
        )
        for calls in _recorders.get():
            calls.append(call)


@contextmanager
def telling(callback: Callable[[str], object]) -> Iterator[None]:
    """Passes a sentence to `callback` at each retry and fallback."""
    token = _listeners.set((*_listeners.get(), callback))
    try:
        yield
    finally:
        _listeners.reset(token)


def tell(sentence: str) -> None:
    for listener in _listeners.get():
        listener(without_keys(sentence))


@contextmanager
def langsmith(enabled: bool) -> Iterator[None]:
    """Within it, runs go to LangSmith only if `enabled`, whatever the environment says."""
    from langsmith.run_helpers import tracing_context

    # LangChain refuses to run at all when these switches of its retired tracer are set and tracing is off.
    for retired in ("LANGCHAIN_TRACING", "LANGCHAIN_HANDLER"):
        os.environ.pop(retired, None)
    with tracing_context(enabled=enabled):
        yield
