"""A small model's part: to pick, from a short list, what a message that code could not read is about.

It gives no arguments. Those are the names and days that code found in the traveller's words.
"""

from collections.abc import Callable

from planner.assist.shapes import one_of, shape
from planner.services.models.chat import Model
from planner.talk.clause import Clause
from planner.talk.tools.beds import SearchHotels
from planner.talk.tools.days import FillDay, LightenDay
from planner.talk.tools.guide import Dishes, GettingAround, Packing, Visa, Weather
from planner.talk.tools.journeys import OurJourneys
from planner.talk.tools.money import Costs, CutCosts
from planner.talk.tools.places import AboutPlace, OpeningHours, ShowDay, Suggest
from planner.talk.tools.stops import AddStop, MoveStop, RemoveStop
from planner.talk.tools.tool import Tool

MOST_CHARACTERS = 400
ANSWER_TOKENS = 20
INSTRUCTIONS = """Give the topic of a traveller's message. If it is not about their trip, the topic is "other".
Tell me a joke {"topic": "other"}
Will this break the bank? {"topic": "cost"}
The castle is a waste of time {"topic": "remove place"}
Where do we lay our heads? {"topic": "hotels"}
My cat is called Tom {"topic": "other"}
Monday will kill us {"topic": "lighter day"}
Is it nippy there? {"topic": "weather"}
The castle would be a dream {"topic": "add place"}
We are skint {"topic": "make cheaper"}
I am starving {"topic": "food"}
Who is the president? {"topic": "other"}"""

# Each topic, the marker that the message must hold for it to be on the list, and its tool.
TOPICS: dict[str, tuple[str, Callable[[Clause], Tool]]] = {
    "remove place": ("PLACE", lambda said: RemoveStop(place=said.first("PLACE"))),
    "add place": ("PLACE", lambda said: AddStop(place=said.first("PLACE"), day=said.first("DAY"))),
    "move place": ("PLACE.*DAY|DAY.*PLACE", lambda said: MoveStop(place=said.first("PLACE"), day=said.first("DAY"))),
    "opening hours": ("PLACE", lambda said: OpeningHours(place=said.first("PLACE"), day=said.first("DAY"))),
    "about place": ("PLACE", lambda said: AboutPlace(place=said.first("PLACE"))),
    "lighter day": ("DAY", lambda said: LightenDay(day=said.first("DAY"))),
    "fuller day": ("DAY", lambda said: FillDay(day=said.first("DAY"))),
    "day plan": ("DAY", lambda said: ShowDay(day=said.first("DAY"))),
    "weather": ("", lambda said: Weather(town=said.first("TOWN"), day=said.first("DAY"))),
    "cost": ("", lambda said: Costs()),
    "make cheaper": ("", lambda said: CutCosts()),
    "hotels": ("", lambda said: SearchHotels(town=said.first("TOWN"))),
    "flights": ("", lambda said: OurJourneys(journey=said.text)),
    "local transport": ("", lambda said: GettingAround(town=said.first("TOWN"))),
    "food": ("", lambda said: Dishes(town=said.first("TOWN"))),
    "things to do": ("", lambda said: Suggest(town=said.first("TOWN"))),
    "packing": ("", lambda said: Packing()),
    "visa": ("", lambda said: Visa()),
}


async def guess(model: Model, said: Clause) -> tuple[str, Tool] | None:
    """The topic and its tool."""
    topics = [topic for topic, (needed, _) in TOPICS.items() if not needed or said.has(needed)] + ["other"]
    prompt = said.text[:MOST_CHARACTERS]
    answer = await model.ask(shape("Topic", {"topic": one_of(topics)}), INSTRUCTIONS, prompt, max_tokens=ANSWER_TOKENS)
    topic = dict(answer)["topic"]
    return (topic, TOPICS[topic][1](said)) if topic in TOPICS else None
