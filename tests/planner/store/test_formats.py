import json
import shutil

import pytest

from planner.store.database import FORMAT
from planner.trip.change import Revise
from planner.trip.request import Form
from tests.planner.store.formats.make import HERE, contents
from tests.trips import opened_app, sight_names


@pytest.mark.parametrize("number", range(1, FORMAT + 1))
async def test_a_database_of_every_format_opens_whole_and_can_be_worked_on(home, number):
    home.mkdir()
    shutil.copyfile(HERE / f"{number}.db", home / "trips.db")
    async with opened_app() as app:
        assert await contents(app) == json.loads((HERE / f"{number}.json").read_text())
        ids = {summary.status: summary.id for summary in await app.trips()}
        assert sight_names(await app.resume(ids["unfinished"]))
        question = (await app.trip(ids["asking"])).question
        assert (await app.answer(ids["asking"], question.choices[0])).status == "ready"
        assert (await app.undo(ids["ready"])).request.diet == ()
        assert (await app.change(ids["ready"], Revise(form=Form(adults="3")))).request.adults == 3
