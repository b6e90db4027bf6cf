"""The one way to an outside service: a fresh saved answer, else the service, else any saved answer, else an error."""

import asyncio
import copy
import hashlib
import json
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any, Generic, TypeVar
from urllib.parse import quote_plus

import httpx

from planner.services.downloads import Download, OnProgress
from planner.services.keys import HIDDEN, SHORTEST_SECRET
from planner.services.network import shown, tries
from planner.services.saved import SavedAnswers
from planner.services.service import KeyRefused, NotFound, Offline, QuotaSpent, Service, ServiceError
from planner.services.trace import calling, tell
from planner.services.wire import SHAPE_ERRORS, Wire, failure, is_web_page, read_within_limit, unreadable

__all__ = ["Answer", "KeyRefused", "NotFound", "Offline", "QuotaSpent", "Service", "ServiceError", "Web"]

T = TypeVar("T")
Params = Mapping[str, str | int | float] | None
Headers = Mapping[str, str] | None
SECRET_HEADERS = ("authorization", "x-api-key", "api-key")


@dataclass(frozen=True)
class Answer(Generic[T]):
    data: T
    fetched: datetime
    saved: bool  # it came from disk, and not from the service just now
    problem: str = ""  # why the service was no use, when an old answer stands in


@dataclass(frozen=True)
class _Question:
    service: Service
    url: str
    params: Params
    headers: Headers
    body: Mapping[str, Any] | None = None
    is_json: bool = True

    def request(self) -> httpx.Request:
        try:
            url = httpx.URL(self.url).copy_merge_params(self.params or {})
            return httpx.Request("GET" if self.body is None else "POST", url, headers=self.headers, json=self.body)
        except (httpx.InvalidURL, UnicodeError):
            raise ServiceError(f"{self.service.name} cannot be asked. Check its address and key.") from None

    def split(self) -> tuple[str, list[str]]:
        """A name that is the same whichever key is used, and the keys."""
        request, secret = self.request(), (*self.service.secret_params, *SECRET_HEADERS)
        fields = [*request.url.params.multi_items(), *(self.headers or {}).items(), *(self.body or {}).items()]
        public = sorted(json.dumps(field, sort_keys=True) for field in fields if field[0].lower() not in secret)
        name = hashlib.sha256(json.dumps([request.method, shown(str(request.url)), public]).encode()).hexdigest()
        return name, [str(value).rpartition(" ")[2] for field, value in fields if field.lower() in secret]

    def read(self, content: bytes) -> Any:
        return json.loads(content) if self.is_json else content


@dataclass
class _Flight:
    task: asyncio.Task[bytes]
    waiting: int = 0


class Web:
    def __init__(self, folder: Path, *, online: bool) -> None:
        self.online = online
        self.fresh_since = datetime.min.replace(tzinfo=UTC)  # a refresh sets it, so that older answers are asked again
        self._saved = SavedAnswers(folder)
        self._wire = Wire()
        self._flights: dict[str, _Flight] = {}
        self._has_saved = False

    def saved_only(self) -> "Web":
        """The same saved answers, with no way to open a connection."""
        web = copy.copy(self)
        web.online = False
        return web

    async def get_json(
        self,
        service: Service,
        url: str,
        params: Params = None,
        headers: Headers = None,
        *,
        fresh_for: timedelta,
        refresh: bool = False,
    ) -> Answer[Any]:
        return await self._answer(_Question(service, url, params, headers), fresh_for, refresh)

    async def post_json(
        self,
        service: Service,
        url: str,
        body: Mapping[str, Any],
        params: Params = None,
        headers: Headers = None,
        *,
        fresh_for: timedelta,
        refresh: bool = False,
    ) -> Answer[Any]:
        """For searches that are posted. It is repeated and saved like a GET, so it must change nothing."""
        return await self._answer(_Question(service, url, params, headers, body), fresh_for, refresh)

    async def get_bytes(
        self,
        service: Service,
        url: str,
        params: Params = None,
        headers: Headers = None,
        *,
        fresh_for: timedelta,
        refresh: bool = False,
    ) -> Answer[bytes]:
        return await self._answer(_Question(service, url, params, headers, is_json=False), fresh_for, refresh)

    async def download(self, service: Service, url: str, path: Path, on_progress: OnProgress) -> None:
        """`on_progress` gets the bytes so far and in all. After a stop or a failure, calling again resumes."""
        if not self.online:
            raise Offline(f"Online look-ups are off, so nothing can be downloaded from {service.name}.")
        download = Download(self._wire, service, _Question(service, url, None, None).request().url, path, on_progress)
        with calling("http", service.name, shown(url)):
            await tries()(download.carry_on)

    async def aclose(self) -> None:
        tasks = [flight.task for flight in self._flights.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        await self._wire.aclose()
        if self._has_saved:
            await asyncio.to_thread(self._saved.trim)

    async def _answer(self, question: _Question, fresh_for: timedelta, refresh: bool) -> Answer[Any]:
        name, keys = question.split()
        saved = await asyncio.to_thread(self._recall, question, name)
        refresh = refresh or bool(saved and saved.fetched < self.fresh_since)
        if saved and not refresh and timedelta(0) <= datetime.now(UTC) - saved.fetched < fresh_for:
            return saved
        try:
            if not self.online:
                raise Offline(f"Online look-ups are off, so {question.service.name} was not asked.")
            content = await self._shared(name, lambda: self._fetch(question, name, keys))
        except ServiceError as error:
            if not saved:
                raise
            if self.online:
                tell(f"{error} Using the answer saved on {saved.fetched.astimezone():%d %b %Y}.")
            return Answer(saved.data, saved.fetched, saved=True, problem=str(error))
        return Answer(question.read(content), datetime.now(UTC), saved=False)

    def _recall(self, question: _Question, name: str) -> Answer[Any] | None:
        found = self._saved.read(name)
        try:
            return Answer(question.read(found[0]), found[1], saved=True) if found else None
        except ValueError:
            return None

    async def _shared(self, name: str, fetch: Callable[[], Awaitable[bytes]]) -> bytes:
        """Identical requests share one flight, which is cancelled when the last of them is."""
        if name not in self._flights:
            self._flights[name] = _Flight(asyncio.ensure_future(fetch()))
        flight = self._flights[name]
        flight.waiting += 1
        try:
            return await asyncio.shield(flight.task)
        finally:
            flight.waiting -= 1
            if not flight.waiting:
                del self._flights[name]
                flight.task.cancel()
                await asyncio.gather(flight.task, return_exceptions=True)

    async def _fetch(self, question: _Question, name: str, keys: list[str]) -> bytes:
        content: bytes = await tries()(self._try, question, keys)
        await asyncio.to_thread(self._saved.write, name, content)
        self._has_saved = True
        return content

    async def _try(self, question: _Question, keys: list[str]) -> bytes:
        service = question.service
        with calling("http", service.name, shown(question.url)) as outcome:
            async with self._wire.open(service, question.request(), whole_seconds=service.timeout_seconds) as response:
                content = _without(keys, await read_within_limit(service, response))
            outcome.reply = f"{response.status_code}, {len(content):,} bytes"
            if not response.is_success or _holds_error(question, response, content):
                raise failure(service, response, content)
            return content


def _holds_error(question: _Question, response: httpx.Response, content: bytes) -> bool:
    """Raises for what is no answer at all, so that it never replaces a good one on disk."""
    if not question.is_json:
        if is_web_page(response) or not content:
            raise unreadable(question.service)
        return False
    try:
        return bool(question.service.error_in(json.loads(content)))
    except SHAPE_ERRORS:
        raise unreadable(question.service) from None


def _without(keys: list[str], content: bytes) -> bytes:
    """Some services echo the key, in an error or in a link to the next page."""
    for key in keys:
        if len(key) >= SHORTEST_SECRET:
            content = content.replace(key.encode(), HIDDEN.encode()).replace(quote_plus(key).encode(), HIDDEN.encode())
    return content
