from planner.agents.roster import SPECIALISTS
from planner.agents.specialist import Found, Specialist
from planner.export.text import trip_text
from planner.trip.section import Card, Section
from planner.trip.source import ESTIMATE
from planner.trip.value import Value
from tests.trips import FLORENCE, opened_app


class Words(Value):
    hello: str


async def find(task, desk):
    return Found(Words(hello=f"Ciao, {task.towns[0].name}"), "One phrase", (ESTIMATE,))


def present(words, trip):
    return Section(name="phrases", title="Phrases", cards=(Card(title=words.hello),))


PHRASES = Specialist(name="phrases", title="Phrases", part=Words, reads=frozenset(), find=find, present=present)


async def test_the_roster_is_all_that_a_ninth_specialist_needs(monkeypatch):
    for module in ("graph", "consulting", "state", "view"):
        monkeypatch.setattr(f"planner.graph.{module}.SPECIALISTS", (*SPECIALISTS, PHRASES))
    async with opened_app() as app:
        trip = await app.trip((await app.plan(FLORENCE)).id)
        (run,) = await app.runs(trip.id)
        assert "phrases" in [step.name for step in app.steps if step.specialist]
    assert "phrases" in [span.progress.step for span in run.spans]
    assert "Ciao, Florence" in trip_text(trip)
    assert trip.model_dump(mode="json")["parts"]["phrases"] == {"hello": "Ciao, Florence"}
