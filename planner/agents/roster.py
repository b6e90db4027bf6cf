"""Every specialist. The graph, the window, the command line and tracing all follow this list."""

from typing import Any

from planner.agents.activities import ACTIVITIES
from planner.agents.events import EVENTS
from planner.agents.flights import FLIGHTS
from planner.agents.hotels import HOTELS
from planner.agents.info.specialist import INFO
from planner.agents.restaurants import RESTAURANTS
from planner.agents.specialist import Specialist
from planner.agents.transport import TRANSPORT
from planner.agents.visa import VISA

SPECIALISTS: tuple[Specialist[Any], ...] = (FLIGHTS, HOTELS, RESTAURANTS, ACTIVITIES, INFO, VISA, TRANSPORT, EVENTS)
