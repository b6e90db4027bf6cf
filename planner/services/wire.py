"""One try at one request: its turn at the host, and its failure as a sentence."""

import asyncio
import json
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

import httpx

from planner.services.network import LONGEST_WAIT_SECONDS, USER_AGENT, is_local, quoted, retry_after, shown
from planner.services.service import KeyRefused, NotFound, QuotaSpent, Service, ServiceError
from planner.trip.units import MEGABYTE

PASSING_STATUSES = (408, 425, 429, 500, 502, 503, 504)
MOST_REDIRECTS = 5
SHAPE_ERRORS = (ValueError, LookupError, TypeError, AttributeError, RecursionError)


class _Host:
    def __init__(self, at_once: int) -> None:
        self.places = asyncio.Semaphore(at_once)
        self.in_line = asyncio.Lock()
        self.next_start = 0.0  # on the monotonic clock


class Wire:
    def __init__(self) -> None:
        self._hosts: dict[bytes, _Host] = {}
        self._clients: dict[bool, httpx.AsyncClient] = {}
        self._building = asyncio.Lock()

    @asynccontextmanager
    async def open(
        self, service: Service, request: httpx.Request, *, whole_seconds: float | None
    ) -> AsyncIterator[httpx.Response]:
        """The reply, with its body still to be read. Waiting for a turn does not count towards `whole_seconds`."""
        where = f"{service.name} at {shown(str(request.url))}"
        client = await self._client(is_local(str(request.url)))
        request.headers.setdefault("User-Agent", USER_AGENT)
        request.headers.setdefault("Accept-Encoding", "gzip")
        request.extensions["timeout"] = httpx.Timeout(service.timeout_seconds).as_dict()
        try:
            async with self._turn(service, request.url) as host, asyncio.timeout(whole_seconds):
                response = await client.send(request, stream=True)
                try:
                    if response.status_code in (429, 503) and (wait := retry_after(response.headers)):
                        host.next_start = max(host.next_start, time.monotonic() + wait)
                    yield response
                finally:
                    await response.aclose()
        # The library's own text and traceback are left behind, since they hold the whole address.
        except (TimeoutError, httpx.TimeoutException):
            raise ServiceError(f"{where} did not answer in time.", passing=True) from None
        except (httpx.ConnectError, httpx.ProxyError):
            raise ServiceError(f"{where} cannot be reached. Check the connection.", passing=True) from None
        except (httpx.UnsupportedProtocol, httpx.LocalProtocolError, httpx.TooManyRedirects):
            raise ServiceError(f"{where} cannot be asked. Check its address and key.") from None
        except httpx.HTTPError:
            raise ServiceError(f"{where} broke off its answer.", passing=True) from None

    async def aclose(self) -> None:
        while self._clients:
            await self._clients.popitem()[1].aclose()

    async def _client(self, local: bool) -> httpx.AsyncClient:
        async with self._building:
            if local not in self._clients:
                try:
                    # Loading the certificates would stall the window.
                    self._clients[local] = await asyncio.to_thread(
                        httpx.AsyncClient, trust_env=not local, follow_redirects=True, max_redirects=MOST_REDIRECTS
                    )
                except (ValueError, ImportError, OSError, httpx.InvalidURL):
                    raise ServiceError("The proxy or certificates set in the environment cannot be used.") from None
            return self._clients[local]

    @asynccontextmanager
    async def _turn(self, service: Service, url: httpx.URL) -> AsyncIterator[_Host]:
        host = self._hosts.setdefault(url.netloc, _Host(service.at_once))
        async with host.places:
            async with host.in_line:
                while (wait := host.next_start - time.monotonic()) > 0:
                    if wait > max(LONGEST_WAIT_SECONDS, service.gap_seconds):
                        raise ServiceError(f"{service.name} has asked for a pause. Try again in {wait:.0f} s.")
                    await asyncio.sleep(wait)
                host.next_start = time.monotonic() + service.gap_seconds
            yield host


async def read_within_limit(service: Service, response: httpx.Response) -> bytes:
    content = bytearray()
    async for chunk in response.aiter_bytes():
        content += chunk
        if len(content) > service.most_bytes:
            raise too_large(service, service.most_bytes)
    return bytes(content)


def too_large(service: Service, most_bytes: int) -> ServiceError:
    return ServiceError(f"{service.name} sent more than the {most_bytes / MEGABYTE:g} MB that Waybook takes.")


def is_web_page(response: httpx.Response) -> bool:
    """What a proxy or a hotel's network sends in place of the answer."""
    return "text/html" in response.headers.get("content-type", "")


def unreadable(service: Service) -> ServiceError:
    return ServiceError(
        f"{service.name} sent an answer that cannot be read. A network's sign-in page may be in the way."
    )


def failure(service: Service, response: httpx.Response, content: bytes) -> ServiceError:
    """The error that a failed status, or an error inside a 200, stands for."""
    status, message = response.status_code, _message(service, content)
    error: ServiceError
    if service.is_bad_key(status, message):
        error = KeyRefused(f"{service.name} did not accept the key. Check it in Preferences.")
    elif service.is_spent_quota(status, message):
        error = QuotaSpent(f"{service.name} says that your quota is used up. Try again when it renews.")
    elif status in (404, 410):
        error = NotFound(f"{service.name} has nothing at {shown(str(response.url))}.")
    else:
        cause = (
            "reported an error"
            if response.is_success
            else "is busy"
            if status == 429
            else f"failed with error {status}"
        )
        # Services like to repeat the address that they were asked for.
        said = " ".join(word.partition("?")[0] if "=" in word else word for word in message.split())
        error = ServiceError(
            f"{service.name} {cause}.{quoted(said)}",
            passing=status in PASSING_STATUSES,
            retry_after=retry_after(response.headers),
        )
    error.status = status
    return error


def _message(service: Service, content: bytes) -> str:
    text = content[:2000].decode(errors="replace")
    try:
        data: Any = json.loads(content)
        return service.error_in(data) or text
    except SHAPE_ERRORS:
        return text
