from datetime import date

import pytest

from planner.services.models.chat import open_model
from planner.trip.request import Destination, Request
from tests.servers import ModelServer


@pytest.fixture
def stand_in():
    with ModelServer(size="1.7B") as server:
        yield server


@pytest.fixture
async def model(stand_in):
    model = open_model(stand_in.choice(), offline=True)
    yield model
    await model.aclose()


@pytest.fixture
def tokyo():
    return Destination(name="Tokyo", country="JP", country_name="Japan", zone="Asia/Tokyo", lat=35.68, lon=139.76)


@pytest.fixture
def trip(tokyo):
    return Request(destinations=(tokyo,), start=date(2030, 10, 11), end=date(2030, 10, 12))
