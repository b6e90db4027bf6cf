import asyncio
import shutil

import pytest

from planner.app.talking import talk
from tests.benchmarks.conversation import REQUEST
from tests.trips import opened_app


class Chat:
    def __init__(self, app, trip):
        self.app, self.first, self.trip = app, trip, trip
        self.events = []

    async def __call__(self, *messages):
        for message in messages:
            self.events.clear()
            reply = await talk(self.app, self.trip.id, message, self.events.append, wait=False)
            self.trip = reply.trip
        return reply

    @property
    def is_unchanged(self):
        return (self.trip.request, self.trip.days) == (self.first.request, self.first.days)


@pytest.fixture(scope="session")
def planned_folder(tmp_path_factory):
    async def plan(folder):
        async with opened_app(folder) as app:
            await app.plan(REQUEST)

    folder = tmp_path_factory.mktemp("planned")
    asyncio.run(plan(folder))
    return folder


@pytest.fixture
async def chat(planned_folder, home):
    """A week in Rome and Florence, to talk to."""
    shutil.copytree(planned_folder, home)
    async with opened_app() as app:
        yield Chat(app, await app.trip((await app.trips())[0].id))
