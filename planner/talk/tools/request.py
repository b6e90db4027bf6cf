"""Changes to the request, which outlive any summary of the conversation, and preferences that outlive the trip."""

from collections.abc import Iterable
from contextlib import suppress

from planner.reading.asking import quoted
from planner.reading.form import form_of
from planner.talk.clause import clause_of
from planner.talk.lasting import LASTING, in_words
from planner.talk.revising.form import changed_fields
from planner.talk.spotting import Spotter
from planner.talk.tools.finding import planned, spotter_for
from planner.talk.tools.tool import Tool, bulleted
from planner.talk.turn import Answer, Turn
from planner.trip.change import Revise
from planner.trip.errors import Refusal, Unclear
from planner.trip.request import Form
from planner.trip.text import listed

BETWEEN_WISHES = "; "


def fields_in(turn: Turn, words: str, spotter: Spotter | None = None) -> dict[str, str]:
    spotter = spotter or spotter_for(turn)
    return changed_fields([clause_of(each, spotter) for each in words.split(BETWEEN_WISHES)], turn.trip, turn.today)


async def _revise(turn: Turn, form: Form) -> Answer:
    before = planned(turn.trip).keys()
    report = await turn.change(Revise(form=form))
    if form.interests is not None and planned(turn.trip).keys() == before:
        report += " The sights stay as they were: the guide has none that suit you better."
    over = turn.trip.cost and turn.trip.cost.over_budget
    notes = [hop.note for hop in turn.trip.hops if hop.note and form.travel_by]
    return Answer(" ".join((report, *dict.fromkeys(notes), *([f"That is {over} over the budget."] if over else []))))


class ChangeRequest(Tool):
    """Change the dates, party, towns, budget, diet, pace, hours, tastes or way to travel, in the traveller's words."""

    agent, action = "itinerary", "change the trip to suit “{words}”"
    words: str
    only: str = ""  # the names of the fields to change, when the words touch on others too

    @classmethod
    def of(cls, wishes: Iterable[str], only: str) -> "ChangeRequest":
        parts = dict.fromkeys(part for wish in wishes for part in wish.split(BETWEEN_WISHES))
        return cls(words=BETWEEN_WISHES.join(parts), only=only)

    def kept_of(self, fields: dict[str, str]) -> dict[str, str]:
        return {name: value for name, value in fields.items() if not self.only or name in self.only.split()}

    def fields(self, turn: Turn, spotter: Spotter | None = None) -> dict[str, str]:
        return self.kept_of(fields_in(turn, self.words, spotter))

    def news(self, turn: Turn) -> dict[str, str]:
        now = dict(form_of(turn.request))
        return {name: value for name, value in self.fields(turn).items() if value != (now[name] or "")}

    def proposal(self, turn: Turn) -> str:
        """The fields themselves, since an offer is made when the words may have been misread."""
        with suppress(Refusal, Unclear):
            if lines := in_words(Form(**{name: value or "none" for name, value in self.news(turn).items()})):
                return f"change the trip ({'; '.join(lines)})"
        return super().proposal(turn)

    async def run(self, turn: Turn) -> Answer:
        if not (fields := self.fields(turn)):
            raise Refusal(f"I cannot tell what {quoted(self.words)} changes.")
        return await _revise(turn, Form(**fields))


class SetField(Tool):
    __doc__ = f"Replace one field of the request, when change_request cannot: {', '.join(Form.model_fields)}."

    agent, action = "itinerary", "set {field} to “{value}”"
    field: str
    value: str

    async def run(self, turn: Turn) -> Answer:
        if self.field not in Form.model_fields:
            raise Refusal(f"A request has no field {quoted(self.field)}.")
        return await _revise(turn, Form(**{self.field: self.value}))


class Remember(Tool):
    """Keep a preference for new trips. With no words, keep this trip's."""

    agent, action = "itinerary", "remember that for new trips"
    words: str = ""

    async def run(self, turn: Turn) -> Answer:
        now = dict(form_of(turn.request))
        names = fields_in(turn, self.words) if self.words else now.keys() - set(turn.request.assumed)
        lasting = {name: now[name] for name in names if name in LASTING and now[name]}
        if not lasting:
            raise Refusal("I can remember a diet, a way of travelling, a pace, a style, hours, tastes and a passport.")
        turn.keeper.remember(turn.keeper.remembered.but(**lasting))
        return Answer(f"For new trips I will remember: {listed(in_words(Form(**lasting)))}. Preferences lists these.")


class Forget(Tool):
    """Forget every preference that was kept for new trips."""

    agent, action = "itinerary", "forget your lasting preferences"

    async def run(self, turn: Turn) -> Answer:
        kept = in_words(turn.keeper.remembered)
        turn.keeper.remember(Form())
        return Answer(f"Forgotten for new trips: {listed(kept)}." if kept else "Nothing was remembered for new trips.")


class Recap(Tool):
    """What the traveller has asked for, what was said earlier, and what is remembered for new trips."""

    agent = "itinerary"

    async def run(self, turn: Turn) -> Answer:
        form = form_of(turn.request)
        stated = in_words(form.but(**dict.fromkeys(set(turn.request.assumed) & set(Form.model_fields))))
        parts = {
            "You have asked for:": stated,
            "I assumed:": [line for line in in_words(form) if line not in stated],
            "Remembered for new trips:": in_words(turn.keeper.remembered),
            "The last change:": [turn.trip.last_change] if turn.trip.last_change else [],
            "Earlier:": list(turn.memory.summary),
        }
        return Answer("\n".join(bulleted(heading, lines) for heading, lines in parts.items() if lines))
