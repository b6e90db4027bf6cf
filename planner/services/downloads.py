"""Large files, streamed to disk so that a stopped download carries on where it was."""

import asyncio
import re
from collections.abc import Callable
from pathlib import Path

import httpx

from planner.services.service import Service, ServiceError
from planner.services.wire import Wire, failure, is_web_page, read_within_limit, too_large, unreadable
from planner.trip.units import MEGABYTE

MOST_BYTES = 4000 * MEGABYTE
OnProgress = Callable[[int, int | None], object]  # bytes so far, and in all when known


class Download:
    def __init__(self, wire: Wire, service: Service, url: httpx.URL, path: Path, on_progress: OnProgress) -> None:
        self._wire, self._service, self._url, self._path, self._on_progress = wire, service, url, path, on_progress
        self._part = path.with_name(f"{path.name}.part")
        # Which version of the file the part belongs to. Without it, two versions could be joined into one.
        self._version = path.with_name(f"{path.name}.part-of")

    async def carry_on(self) -> None:
        """One try. The path appears only when the file is whole."""
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            request = httpx.Request("GET", self._url, headers={"Accept-Encoding": "identity", **self._range()})
            async with self._wire.open(self._service, request, whole_seconds=None) as response:
                await self._receive(response)
            self._part.replace(self._path)
            self._version.unlink(missing_ok=True)
        except OSError as error:
            raise ServiceError(f"{self._path} cannot be written: {error.strerror}.") from None

    def _range(self) -> dict[str, str]:
        if not (self._part.exists() and self._version.exists() and (version := self._version.read_text())):
            return {}
        return {"Range": f"bytes={self._part.stat().st_size}-", "If-Range": version}

    async def _receive(self, response: httpx.Response) -> None:
        done, total = await self._extent(response)
        if (total or 0) > MOST_BYTES:
            raise too_large(self._service, MOST_BYTES)
        with self._part.open("ab" if done else "wb") as file:
            if not done:
                tag = response.headers.get("etag", "")
                self._version.write_text(tag if tag.startswith('"') else response.headers.get("last-modified", ""))
            async for chunk in response.aiter_raw():
                done += await asyncio.to_thread(file.write, chunk)
                if done > MOST_BYTES:
                    raise too_large(self._service, MOST_BYTES)
                self._on_progress(done, total)
        if not done or done < (total or 0):
            raise ServiceError(f"{self._service.name} sent only part of the file.", passing=True)

    async def _extent(self, response: httpx.Response) -> tuple[int, int | None]:
        """Where in the file this reply starts, and the file's size."""
        if response.status_code in (206, 416):
            sent = re.fullmatch(r"bytes (\d+)-\d+/(\d+)", response.headers.get("content-range", ""))
            if sent and self._part.exists() and int(sent[1]) == self._part.stat().st_size:
                return int(sent[1]), int(sent[2])
            self._part.unlink(missing_ok=True)
            raise ServiceError(f"{self._service.name} cannot resume the download, so it starts again.", passing=True)
        if not response.is_success:
            raise failure(self._service, response, await read_within_limit(self._service, response))
        if is_web_page(response):
            raise unreadable(self._service)
        length = response.headers.get("content-length", "")
        return 0, int(length) if length.isdecimal() else None
