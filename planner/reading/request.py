"""From the traveller's words and form to a request. The form comes first, then the text, a model's hints and home."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date
from types import MappingProxyType

from planner.atlas.money import rates
from planner.reading.asking import Answers, choose
from planner.reading.budget import Purse, amount_meant, budget_of
from planner.reading.currencies import read_currency
from planner.reading.destinations import clarified, destinations_of, is_respelt, origin_of, read_place, sketch_field
from planner.reading.fields import Fields, hinted, stated_fields, with_plain_fields
from planner.reading.hearing import Heard, hear
from planner.reading.money import read_amount
from planner.reading.party import MAX_PEOPLE, Party, check_party, read_adults, read_children
from planner.reading.passports import read_passport_field
from planner.reading.period import Period, Timing
from planner.reading.route import Sketch
from planner.reading.when import check_stays, period_of, revised_period
from planner.trip.errors import Question, Refusal, Unclear
from planner.trip.location import Location
from planner.trip.money import Money
from planner.trip.preferences import Home
from planner.trip.request import MAX_CHARACTERS, Destination, Form, Request, Wish
from planner.trip.text import counted

WHERE = Question(key="destinations", text="Where would you like to go?")

_NO_ANSWERS: Answers = MappingProxyType({})
_UNTOUCHED = Form()
_NO_HOME = Home()


class Nowhere(Unclear):
    """No destination was named. The wish holds the rest, from which some can be suggested."""

    def __init__(self, wish: Wish) -> None:
        super().__init__(WHERE)
        self.wish = wish


def read_request(
    text: str,
    *,
    today: date,
    form: Form = _UNTOUCHED,
    answers: Answers = _NO_ANSWERS,
    home: Home = _NO_HOME,
    hints: Form = _UNTOUCHED,
) -> Request:
    """Raises `Refusal`, or `Unclear`: file the reply under the question's key in `answers`, and call again."""
    _check_size(text, form, answers)
    heard = hear(text, today)
    said_route = clarified(heard.route, answers) if form.destinations is None else heard.route
    route = _route(said_route, form, hints, today, answers)
    destinations = destinations_of(route, today, answers)
    origin = _origin(said_route, destinations, form, hints, home, today, answers)
    period = period_of(_timing(said_route), destinations, form, hints, today, answers)
    party = _party(heard.party, form, hints, answers)
    said = heard.plain_fields | {name: tuple(values) for name, values in vars(heard.tastes).items()}
    said["wishes"] = tuple(dict.fromkeys((*said["wishes"], *said_route.wishes)))
    fields = with_plain_fields(said, form, hints)
    if form.passport is None and "passport" not in fields and home.passport.strip():
        fields["passport"] = read_passport_field(home.passport)
    chosen = _currency(form, fields.pop("currency", None) or hinted(hints.currency, read_currency))
    purse = Purse(chosen, read_currency(home.currency) if home.currency.strip() else None, origin, destinations)
    budget, is_currency_assumed = _budget(heard, form, hints, party, period, purse, answers)
    if not destinations:
        rest = {name: fields[name] for name in ("style", "interests", "dislikes") if name in fields}
        adults, within = party.adults or 1, heard.continent
        days = {"start": period.start, "end": period.end}
        raise Nowhere(
            Wish(origin=origin, adults=adults, children=party.children, budget=budget, within=within, **days, **rest)
        )
    currency = budget.currency if budget else purse.usual
    is_currency_assumed = is_currency_assumed or not (budget or chosen or purse.home)
    fields |= {"text": text, "in_order": route.in_order, "origin": origin, "budget": budget, "currency": currency}
    is_origin_respelt = bool(said_route.origin and said_route.origin.spelling == "mistyped")
    guessed = {
        "destinations": is_respelt(route),
        "origin": _is_respelt(form.origin, today, otherwise=is_origin_respelt),
        "currency": is_currency_assumed,
    }
    return _request(fields, destinations, period, party, guessed)


def revise_request(request: Request, form: Form, *, today: date, answers: Answers = _NO_ANSWERS) -> Request:
    """Applies the fields that were touched, and leaves the others as they are."""
    _check_size("", form, answers)
    destinations, in_order, origin = request.destinations, request.in_order, request.origin
    if form.destinations is not None:
        if not form.destinations.strip():
            raise Refusal("A trip needs at least one destination.")
        route = sketch_field(form.destinations, today)
        destinations, in_order = destinations_of(route, today, answers), route.in_order
    if form.origin is not None:
        origin = read_place(form.origin, today, answers, destinations) if form.origin.strip() else None
    period = revised_period(request, destinations, form, today, answers)
    if form.destinations is None:
        destinations = _still_fitting(destinations, period, request)
    was_assumed = tuple(name for name in ("adults", "children") if name in request.assumed)
    party = _party(Party(request.adults, request.children, request.child_ages, was_assumed), form, _UNTOUCHED, answers)
    purse = Purse(_currency(form, request.currency), None, origin, destinations)
    budget, is_currency_assumed = request.budget, "currency" in request.assumed
    if form.currency is not None:
        is_currency_assumed = purse.chosen is None
    if form.budget is not None:
        budget = None
        if form.budget.strip():
            amount = read_amount(form.budget)
            budget, is_guessed = budget_of(amount, (party.adults or 1) + party.children, period.days, purse, answers)
            is_currency_assumed = is_guessed if amount.currencies else is_currency_assumed
    elif budget and purse.chosen and "currency" in request.assumed:
        budget = budget.but(currency=purse.chosen)  # the sum was the traveller's; only its currency was a guess
    budget = _in_chosen_currency(budget, form)
    fields = with_plain_fields(stated_fields(request), form, _UNTOUCHED)
    currency = budget.currency if budget else purse.usual
    fields |= {"text": request.text, "in_order": in_order, "origin": origin, "budget": budget, "currency": currency}
    guessed = {
        "destinations": _is_respelt(form.destinations, today, otherwise="destinations" in request.assumed),
        "origin": _is_respelt(form.origin, today, otherwise="origin" in request.assumed),
        "currency": is_currency_assumed,
    }
    return _request(fields, destinations, period, party, guessed)


def unread_words(text: str, *, today: date) -> str:
    """The parts of the text that no reader understood, or nothing when only filler is left."""
    return hear(text[:MAX_CHARACTERS], today).unread


def _check_size(text: str, form: Form, answers: Answers) -> None:
    longest = max(len(typed or "") for typed in (text, *dict(form).values(), *answers.values()))
    if longest > MAX_CHARACTERS:
        raise Refusal(f"That is {longest:,} characters long, and the limit is {MAX_CHARACTERS:,} characters.")


def _route(said: Sketch, form: Form, hints: Form, today: date, answers: Answers) -> Sketch:
    if form.destinations and form.destinations.strip():
        return sketch_field(form.destinations, today)
    if form.destinations is None and any(stop.mention.matches for stop in said.stops):
        return said
    for typed in (answers.get(WHERE.key), hints.destinations if form.destinations is None else None):
        with suppress(Refusal):
            route = sketch_field(typed or "", today)
            if all(stop.mention.matches for stop in route.stops):
                return route
    return said if form.destinations is None else Sketch()


def _timing(said: Sketch) -> Timing:
    """The stays of the text make up the trip's length, even when typed destinations replace them."""
    stays = [stop.length for stop in said.stops if stop.length]
    if said.timing.lengths or len(stays) < max(len(said.stops), 1):
        return said.timing
    days = sum(stay.days - stay.in_nights for stay in stays) + stays[-1].in_nights
    return replace(said.timing, lengths=[replace(stays[-1], days=days)])


def check_home(home: Home, today: date) -> None:
    """Refuses what would stop every request, or make each one ask."""
    if home.passport.strip():
        read_passport_field(home.passport)
    if home.currency.strip():
        read_currency(home.currency)
    try:
        if home.town.strip():
            read_place(home.town, today, {})
    except Unclear as unclear:
        raise Refusal(f"{unclear.question.text} Type its name again, and choose it from the list.") from None


def _origin(
    said: Sketch, destinations: Sequence[Location], form: Form, hints: Form, home: Home, today: date, answers: Answers
) -> Location | None:
    if form.origin is not None:
        return read_place(form.origin, today, answers, destinations) if form.origin.strip() else None
    if said.origin:
        return origin_of(said.origin, destinations, answers)
    hint = hinted(hints.origin, lambda typed: read_place(typed, today, {}))
    if hint and all(hint.label != place.label for place in destinations):
        return hint
    return read_place(home.town, today, answers) if home.town.strip() else None


def _is_respelt(field: str | None, today: date, *, otherwise: bool) -> bool:
    return otherwise if field is None else bool(field.strip()) and is_respelt(sketch_field(field, today))


def _party(said: Party, form: Form, hints: Form, answers: Answers) -> Party:
    adults, children, assumed = said.adults, (said.children, said.ages), set(said.assumed)
    if adults and said.maybe_more and form.adults is None:
        # Not "how many?", whose answer could be taken for the number of a choice.
        options = {"Yes": adults, f"No, {adults + said.maybe_more} adults are going": adults + said.maybe_more}
        question = f"Is everyone you named among the {counted(adults, 'adult')}?"
        adults = choose(answers, "adults", question, options, read_adults)
    if form.adults is not None:
        adults = read_adults(form.adults) if form.adults.strip() else None
        assumed.discard("adults")
    elif (adults is None or "adults" in assumed) and (hint := hinted(hints.adults, read_adults)) and hint <= MAX_PEOPLE:
        adults = hint
        assumed.discard("adults")
    if form.children is not None:
        children = read_children(form.children) if form.children.strip() else (0, ())
        assumed.discard("children")
    elif not said.children:
        children = hinted(hints.children, read_children) or children
    if adults is None:
        adults = 1
        assumed.add("adults")
    check_party(adults, children[0])
    return Party(adults, *children, tuple(sorted(assumed)))


def _currency(form: Form, otherwise: str | None) -> str | None:
    if form.currency is None:
        return otherwise
    return read_currency(form.currency) if form.currency.strip() else None


def _budget(
    heard: Heard, form: Form, hints: Form, party: Party, period: Period, purse: Purse, answers: Answers
) -> tuple[Money | None, bool]:
    people = (party.adults or 1) + party.children
    if form.budget is not None:
        amount = read_amount(form.budget) if form.budget.strip() else None
    else:
        amount = amount_meant(heard.amounts, answers)
    if amount:
        budget, is_assumed = budget_of(amount, people, period.days, purse, answers)
        return _in_chosen_currency(budget, form), is_assumed and not form.currency
    if form.budget is not None or heard.amounts:
        return None, False
    return hinted(hints.budget, lambda typed: budget_of(read_amount(typed), people, period.days, purse, {})) or (
        None,
        False,
    )


def _in_chosen_currency(budget: Money | None, form: Form) -> Money | None:
    """A trip has one currency, so a budget in another is converted."""
    chosen = _currency(form, None)
    return rates().convert(budget, chosen) if budget and chosen else budget


def _still_fitting(destinations: Sequence[Destination], period: Period, request: Request) -> tuple[Destination, ...]:
    """When the dates change, fixed days move with the trip if they must, and nights that cannot hold are let go."""
    shift = period.start - request.start
    kept = []
    for place in destinations:
        if place.first_day and place.last_day and not period.start <= place.first_day <= place.last_day <= period.end:
            first, last = place.first_day + shift, place.last_day + shift
            place = (
                place.but(first_day=first, last_day=last)
                if last <= period.end
                else place.but(first_day=None, last_day=None)
            )
        kept.append(place)
    nights = sum(place.nights or 0 for place in kept)
    is_all_shared_out = all(place.nights for place in kept)
    if period.days != len(request.dates) and (nights >= period.days or is_all_shared_out):
        return tuple(place.but(nights=None) for place in kept)
    return tuple(kept)


def _request(
    fields: Fields, destinations: Sequence[Destination], period: Period, party: Party, guessed: dict[str, bool]
) -> Request:
    check_stays(destinations, period)
    unstated = [name for name in ("style", "pace") if name not in fields]
    assumed = (*period.assumed, *party.assumed, *unstated, *(name for name in guessed if guessed[name]))
    return Request(
        destinations=tuple(destinations),
        start=period.start,
        end=period.end,
        adults=party.adults or 1,
        children=party.children,
        child_ages=party.ages,
        assumed=tuple(dict.fromkeys(assumed)),
        **fields,
    )
