"""Streets for the map."""

import asyncio
from collections import deque
from collections.abc import Callable
from typing import TYPE_CHECKING

from planner.services.http import ServiceError, Web
from planner.services.tiles import OPENSTREETMAP, Tile, street_tile

if TYPE_CHECKING:
    from planner.app.waybook import Waybook


async def fetch_tiles(app: "Waybook", wanted: deque[Tile], deliver: Callable[[Tile, bytes], None]) -> str:
    """Empties `wanted`, which the caller may change meanwhile as the map moves, from any thread.

    It stops at the first failure, so as not to press a server in trouble, and returns why. Success is "".
    """
    problems: list[str] = []

    async def take_turns(web: Web) -> None:
        while not problems:
            try:
                tile = wanted.popleft()
            except IndexError:
                return
            try:
                deliver(tile, await street_tile(web, tile))
            except ServiceError as error:
                problems.append(str(error))

    async with app.web() as web, asyncio.TaskGroup() as lanes:
        for _ in range(OPENSTREETMAP.at_once):
            lanes.create_task(take_turns(web))
    return problems[0] if problems else ""
