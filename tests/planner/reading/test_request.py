"""Precedence, questions and answers, the form, and revising."""

import random
from contextlib import suppress
from datetime import date

import pytest

from planner.reading.form import assumed_fields, form_of
from planner.reading.namesakes import UnknownPlace
from planner.reading.request import Nowhere, read_request, revise_request, unread_words
from planner.trip.errors import Refusal, Unclear
from planner.trip.preferences import Home
from planner.trip.request import MAX_CHARACTERS, Form

TODAY = date(2027, 1, 12)
FULL = (
    "3 nights in Rome then 2 in Florence from 4 Oct, from Austin TX, 2 adults, kids 6 and 9, $4,200.50, luxury, vegan, "
    "no flights, by train, we love art, jazz bars and the Uffizi. No shopping or crowds. Irish passport, wheelchair, "
    "concerts, nothing before 9:30, back by 9pm"
)


def read(text, **more):
    return read_request(text, today=TODAY, **more)


def revise(request, today=TODAY, **fields):
    return revise_request(request, Form(**fields), today=today)


def question_for(text, **more):
    with pytest.raises(Unclear) as raised:
        read(text, **more)
    return raised.value.question


def test_what_was_not_said_is_marked_as_assumed():
    assert assumed_fields(read("Tokyo")) == {"start", "end", "adults", "style", "pace", "currency"}
    assert assumed_fields(read("Tokyo 3-6 May, solo, luxury, relaxed, 900 EUR")) == set()
    assert "currency" in read("Rome from Leeds, budget 2000").assumed


def test_the_form_beats_the_text_which_beats_hints_which_beat_home():
    home, hints, form = Home(town="Oslo"), Form(origin="Berlin"), Form(origin="Madrid")
    assert read("Rome from Paris", home=home, hints=hints, form=form).origin.name == "Madrid"
    assert read("Rome from Paris", home=home, hints=hints).origin.name == "Paris"
    assert read("Rome", home=home, hints=hints).origin.name == "Berlin"
    assert read("Rome", home=home).origin.name == "Oslo"
    assert read("Rome from Paris", home=home, form=Form(origin="")).origin is None


def test_the_currency_is_the_budgets_then_homes_then_the_origins_then_the_destinations():
    home = Home(currency="CHF")
    assert read("Tokyo from London, 900 EUR", home=home).currency == "EUR"
    assert read("Tokyo from London", home=home).currency == "CHF"
    assert read("Tokyo from London").currency == "GBP"
    assert read("Tokyo").currency == "JPY"


def test_hints_that_cannot_be_read_are_ignored():
    hints = Form(origin="Xqzzvort", start="1 May 2019", adults="0", budget="lots", diet="stones", style="?")
    assert read("Rome", hints=hints) == read("Rome")


def test_a_typed_field_spares_the_texts_question_or_refusal():
    assert read("Springfield", form=Form(destinations="Rome")).destinations[0].name == "Rome"
    assert read("Rome 3-6 May 2019", form=Form(start="3 May 2027", end="6 May")).end == date(2027, 5, 6)
    assert read("Rome 3-6 May 2019", form=Form(start="10 May 2027")).end == date(2027, 5, 13)


@pytest.mark.parametrize(
    "text",
    [
        "Springfield",
        "Georgia",
        "Portland",
        "Lisbon 03/04/2027 for 4 days",
        "Paris 5 days 10-16 June",
        "Athens Monday 8 June",
        "Athens 030627",
        "Paris, 5000 kr",
        "Tokyo, budget 2000",
        "Rome, 900 EUR or maybe 700 USD",
        "Lisbon or Porto",
        "Kyoto, France",
        "start in Rome and end in Venice",
        "Sydney in summer",
        "Singapore stopover on the way to Sydney",
        "London to Auckland via Hong Kong",
        "Split -> Hvar -> Dubrovnik 9 days",
        "Rome with grandma, 2 adults",
    ],
)
def test_each_choice_settles_its_question_differently_and_nonsense_asks_again(text):
    question = question_for(text)
    readings = [read(text, answers={question.key: choice}) for choice in question.choices]
    assert len(set(readings)) == len(readings) > 0
    assert question_for(text, answers={question.key: "qqq zzz"}) == question


def test_a_corrected_spelling_is_marked_until_the_field_is_typed():
    request = read("Lodnon from Manchetser")
    assert (request.destinations[0].name, request.origin.name) == ("London", "Manchester")
    assert {"destinations", "origin"} <= assumed_fields(revise(request, adults="2"))
    assert not {"destinations", "origin"} & assumed_fields(revise(request, destinations="London", origin="Leeds"))


def test_a_name_that_could_be_a_village_is_asked_about_and_can_then_be_looked_up():
    question = question_for("Salzberg in July")
    assert read("Salzberg in July", answers={question.key: "yes"}).destinations[0].name == "Salzburg"
    with pytest.raises(UnknownPlace) as raised:
        read("Salzberg in July", answers={question.key: "no"})
    assert raised.value.name == "Salzberg"


def test_an_answer_may_be_in_the_travellers_own_words():
    key = question_for("Springfield").key
    assert read("Springfield", answers={key: "illinois"}).destinations[0].admin == "Illinois"
    assert read("Springfield", answers={key: "MA"}).destinations[0].admin == "Massachusetts"
    text = "Lisbon 03/04/2027"
    assert read(text, answers={question_for(text).key: "April 3rd"}).start == date(2027, 4, 3)


def test_with_no_destination_the_rest_is_kept_for_suggestions():
    text = "A beach holiday in Asia in February, from Berlin, 2 adults, 1500 EUR"
    with pytest.raises(Nowhere) as raised:
        read(text)
    wish, key = raised.value.wish, raised.value.question.key
    assert (wish.origin.name, wish.start.month, wish.adults, wish.within) == ("Berlin", 2, 2, "Asia")
    assert (str(wish.budget), wish.interests) == ("1,500 EUR", ("beaches",))
    assert read(text, answers={key: "Phuket, Thailand"}).destinations[0].name == "Phuket"
    assert question_for(text, answers={key: "Xqzzvort"}).key == key


@pytest.mark.parametrize(
    "text",
    [
        FULL,
        "Paris, Texas and 2 cities in Colorado",
        "Georgia (country) from Portland, Maine",
        "3 cities in New York",
        "Rome and Florence 3-9 October, be in Florence on 6 October",
        "10 days in Spain with 3 nights in Barcelona",
        "Singapore and Bali",
    ],
)
def test_the_form_reads_back_to_the_same_request(text):
    request = read(text)
    assert read("", form=form_of(request)) == request.but(text="", assumed=())


def test_revising_touches_only_the_fields_given():
    request = read(FULL)
    assert revise(request) == request
    assert revise(request, diet="halal", origin="") == request.but(diet=("halal",), origin=None)


def test_a_new_start_keeps_the_length_and_a_stated_field_is_no_longer_assumed():
    revised = revise(read("Rome for 5 days"), start="1 June", adults="2")
    assert (revised.start, revised.end) == (date(2027, 6, 1), date(2027, 6, 5))
    assert set(revised.assumed) == {"style", "pace", "currency"}


def test_a_trip_that_has_begun_can_be_revised_but_not_moved_into_the_past():
    request, midway = read("Rome 3-9 May"), date(2027, 5, 5)
    assert revise(request, midway, pace="relaxed").start == request.start
    assert revise(request, midway, end="11 May").end == date(2027, 5, 11)
    with pytest.raises(Refusal, match="past"):
        revise(request, midway, start="1 May 2027")


def test_a_new_currency_converts_a_stated_budget_but_renames_a_guessed_one():
    converted = revise(read("Tokyo, 1000 USD"), currency="JPY").budget
    assert converted.currency == "JPY"
    assert converted.amount > 50_000
    assert str(revise(read("Rome from Leeds, budget 2000"), currency="EUR").budget) == "2,000 EUR"


@pytest.mark.parametrize("field", sorted(set(Form.model_fields) - {"interests", "dislikes"}))
def test_a_field_that_cannot_be_read_is_refused_by_name(field):
    with pytest.raises(Refusal, match="Xqzzvort"):
        revise(read("Rome"), **{field: "Xqzzvort"})


def test_only_what_no_reader_understood_is_unread():
    assert unread_words("Please plan a trip to Tokyo, 11-14 October, from London, for 2", today=TODAY) == ""
    assert unread_words("Tokyo for 3 days, we don't eat pork", today=TODAY) == "don't eat pork"


def test_any_text_gives_a_request_a_refusal_or_a_question():
    chance = random.Random(1)
    odd = (
        "0 00 99 0000 9999 31/12/9999 0001-01-01 1e9 ٣ ² ½ \0 \ud800 ß İ 京都 🌞 - – / . , : ( ) ' $ € k from to in May"
    )
    pieces = [*FULL.split(), *odd.split(" "), "days", "nights", "weeks", "until", "budget", "each", "Paris", "Italy"]

    def jumble(count):
        return "".join(chance.choice(pieces) + chance.choice(["", " ", " ", ", "]) for _ in range(count))

    base, read_count = read("Rome"), 0
    for text in [*(jumble(chance.randint(0, 9)) for _ in range(400)), jumble(3000)[:MAX_CHARACTERS]]:
        with suppress(Refusal, Unclear):
            read_count += bool(read(f"Rome {text}"[:MAX_CHARACTERS]))
        with suppress(Refusal, Unclear):
            revise(base, **{chance.choice(list(Form.model_fields)): text})
    assert read_count > 100
