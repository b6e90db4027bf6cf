"""One table for each kind of wording. The right readings are model-labelled."""

from datetime import date, time

import pytest

from planner.reading.request import read_request
from planner.trip.errors import Refusal

TODAY = date(2027, 1, 12)


def read(text):
    return read_request(text, today=TODAY)


@pytest.mark.parametrize(
    ("words", "start", "days"),
    [
        ("3rd - 9th of June '27", "2027-06-03", 7),
        ("between June 3 and June 9", "2027-06-03", 7),
        ("Dec 28 to Jan 2", "2027-12-28", 6),
        ("28 Dec - 2 Jan 2028", "2027-12-28", 6),
        ("2-5 January", "2028-01-02", 4),
        ("28-3 Oct", "2027-09-28", 6),
        ("12/20-12/27", "2027-12-20", 8),
        ("03/04/2027 - 08/04/2027", "2027-04-03", 6),
        ("5.6.-9.6.", "2027-06-05", 5),
        ("3-May-2027 to 7-May-2027", "2027-05-03", 5),
        ("leaving 3 May, back on 9 May", "2027-05-03", 7),
        ("arrive in Rome on 5 April and leave on 12 April", "2027-04-05", 8),
        ("for 2 March 5-8", "2027-03-05", 4),
        ("from the 3rd to the 7th", "2027-02-03", 5),
        ("tomorrow until the 20th", "2027-01-13", 8),
        ("from Friday to Monday", "2027-01-15", 4),
        ("in 3 weeks for 4 days", "2027-02-02", 4),
        ("a fortnight from 3rd of June", "2027-06-03", 14),
        ("a week, 5-12 June", "2027-06-05", 8),
        ("5-9 Setember", "2027-09-05", 5),
        ("9 days off starting May 22", "2027-05-22", 9),
        ("day trip on Saturday", "2027-01-16", 1),
        ("next weekend", "2027-01-16", 2),
        ("at Easter", "2027-03-26", 4),
        ("vom 3. bis 10. Mai", "2027-05-03", 8),
        ("du 1er au 3 août", "2027-08-01", 3),
        ("del 5 al 9 de abril de 2027", "2027-04-05", 5),
        ("4 notti dal 10 settembre", "2027-09-10", 5),
        ("12 t/m 15 maart", "2027-03-12", 4),
        ("od 3 do 6 czerwca", "2027-06-03", 4),
        ("с 5 по 10 мая", "2027-05-05", 6),
        ("fri-sun", "2027-01-15", 3),
        ("June 8-10, staying on till the 13th", "2027-06-08", 6),
        ("arriving Thursday 6 May leaving Monday", "2027-05-06", 5),
        ("with a baby, 3 nights from 8 May", "2027-05-08", 4),
        ("from 8 May for 5 nights, sorry, 4 nights", "2027-05-08", 5),
        ("for 3 days before my cruise on May 20", "2027-05-18", 3),
        ("on 3 April, coming back a week later", "2027-04-03", 8),
        ("the week of June 14", "2027-06-14", 7),
        ("3-6 May then 3 nights in Florence", "2027-05-03", 7),
        ("12 hour layover on 9 March", "2027-03-09", 1),
    ],
)
def test_dates(words, start, days):
    request = read(f"Rome {words}")
    assert (request.start.isoformat(), len(request.dates)) == (start, days)


@pytest.mark.parametrize(
    ("text", "month"),
    [
        ("Rome in May", 5),
        ("I may go to Dublin in March", 3),
        ("Roma ad agosto", 8),
        ("Rio de Janeiro", 2),
        ("Rome, May bank holiday", 5),
        ("Can't do May. Rome in June", 6),
        ("Rome, 3 pax, Mar", 3),
        ("Rome 9d apr", 4),
        ("Rome in late summer", 8),
    ],
)
def test_dates_within_a_month_are_assumed(text, month):
    request = read(text)
    assert request.start.month == request.end.month == month
    assert "start" in request.assumed


@pytest.mark.parametrize(
    ("text", "budget"),
    [
        ("Rome, 1 500,50 €", "1,500.50 EUR"),
        ("Rome, 1,234.56 USD", "1,234.56 USD"),
        ("Rome May 3-14 500 EUR", "500 EUR"),
        ("Rome October 2027 USD 3000", "3,000 USD"),
        ("Rome, two thousand pounds", "2,000 GBP"),
        ("Rome, $4,000-5,000", "5,000 USD"),
        ("Rome from Sydney, $12k", "12,000 AUD"),
        ("Rome from Oslo, 9000 kr", "9,000 NOK"),
        ("Copenhagen, 5000 kr", "5,000 DKK"),
        ("Beijing, ¥8000", "8,000 CNY"),
        ("Rome from Mumbai, Rs 1,50,000", "150,000 INR"),
        ("Goa from Chennai, 1.2 lakh for two", "120,000 INR"),
        ("Kerala, veg food Rs. 80000", "80,000 INR"),
        ("Prague, 12 000 Kč", "12,000 CZK"),
        ("Rome, 5 days, 2 people, 80 pounds per person per day", "800 GBP"),
        ("Rome from Leeds, budget 2000", "2,000 GBP"),
        ("Rome, hotels 150 EUR a night, 1200 EUR in total", "1,200 EUR"),
        ("Rome, hotels under $50 a night", "None"),
        ("Rome, 2 couples, £500 per couple", "1,000 GBP"),
        ("Rome, 2 people each with 1000 USD", "2,000 USD"),
        ("Tokyo, flights are 300 euros, we have 1000 for the rest", "1,000 EUR"),
        ("we r 5 adults going to goa frm pune budget 1.5L", "150,000 INR"),
        ("Rome 5 days try 3 restaurants", "None"),
    ],
)
def test_budgets(text, budget):
    assert str(read(text).budget) == budget


@pytest.mark.parametrize(
    ("words", "party"),
    [
        ("me and 3 friends", (4, 0, ())),
        ("4 friends", (4, 0, ())),
        ("with my mom and dad", (3, 0, ())),
        ("with elderly parents", (3, 0, ())),
        ("9 girls", (9, 0, ())),
        ("two couples", (4, 0, ())),
        ("5 people including 2 children", (3, 2, ())),
        ("me, my husband and our two boys (5 & 8)", (2, 2, (5, 8))),
        ("2 adults and 2 children aged 17 and 19", (3, 1, (17,))),
        ("family of 3 with a 5 year old", (2, 1, (5,))),
        ("2 adults, kids 6 and 9, 3-6 May", (2, 2, (6, 9))),
        ("6 people, we have children under ten years old", (6, 0, ())),
        ("visiting my sister", (1, 0, ())),
        ("2 adults plus my mum", (3, 0, ())),
        ("2 adults + grandma + 2 kids (4, 7)", (3, 2, (4, 7))),
        ("with my wife, 2 adults", (2, 0, ())),
        ("me and my mum, 2 adults", (2, 0, ())),
        ("with 3 friends, 4 adults", (4, 0, ())),
        ("2 of us + our 10yo", (2, 1, (10,))),
        ("2 grandparents, 2 parents, 3 kids", (4, 3, ())),
        ("my husband isn't coming so just me", (1, 0, ())),
        ("visiting my son with my husband", (2, 0, ())),
        ("me + 2", (3, 0, ())),
        ("2+2", (2, 2, ())),
        ("me, Tom and Priya", (3, 0, ())),
        ("mum, dad, me and my little brother (9)", (3, 1, (9,))),
        ("3 days then ferry to Naxos for 5", (1, 0, ())),
        ("zu zweit", (2, 0, ())),
        ("dos adultos y un niño de 6 años", (2, 1, (6,))),
        ("nous sommes quatre", (4, 0, ())),
    ],
)
def test_parties(words, party):
    request = read(f"Athens, {words}")
    assert (request.adults, request.children, request.child_ages) == party


@pytest.mark.parametrize(
    ("text", "destinations", "origin"),
    [
        ("nice trip to split in july", ["Split"], None),
        ("Nice 3-6 June", ["Nice"], None),
        ("New York, want to eat turkey", ["New York"], None),
        ("Turkey for 10 days", ["Turkey"], None),
        ("tokyo kyoto osaka", ["Tokyo", "Kyoto", "Osaka"], None),
        ("London to Paris", ["Paris"], "London"),
        ("LHR to JFK", ["New York"], "London"),
        ("Je pars de Bruxelles pour Lisbonne", ["Lisbon"], "Brussels"),
        ("do Rzymu z Warszawy", ["Rome"], "Warsaw"),
        ("Flying into Rome and out of Milan", ["Rome", "Milan"], None),
        ("Paris, France and Rome, Italy", ["Paris", "Rome"], None),
        ("Paris with my wife Victoria and our son Austin", ["Paris"], None),
        ("we went to Rome last year, now Lisbon", ["Lisbon"], None),
        ("Spain but not Barcelona", ["Spain"], None),
        ("Thailand, Indian passport, love Italian food", ["Thailand"], None),
        ("Paris, must see Versailles", ["Paris"], None),
        ("London, the Tower of London and Camden Market", ["London"], None),
        ("Take the kids to Legoland and London", ["London"], None),
        ("bali retreat, 3 weeks", ["Bali"], None),
        ("Toronto, Niagara Falls as a day trip", ["Toronto"], None),
        ("Taiwan and Panama", ["Taiwan", "Panama"], None),
        ("5 days in Como, yoga and wine", ["Como"], None),
        ("a week in Montana", ["Montana"], None),
        ("Tuscany wine tour", ["Tuscany"], None),
        ("Just got back from Rome, now Athens", ["Athens"], None),
        ("Oslo, originally from India but I live in Dublin", ["Oslo"], "Dublin"),
        ("Flying home to Toronto after a week in Lisbon", ["Lisbon"], "Toronto"),
        ("Madeira, we live near Leeds", ["Madeira"], "Leeds"),
        ("Valencia, flying from stansted", ["Valencia"], "London"),
        ("Vietnam from Berlin or Frankfurt", ["Vietnam"], "Berlin"),
        ("We land in Tokyo on 3 April and fly out of Osaka on the 14th", ["Tokyo", "Osaka"], None),
        ("San Francisco to Los Angeles via Monterey", ["Monterey", "Los Angeles"], "San Francisco"),
        ("Bali, stopping in Doha for 2 nights on the way back", ["Bali", "Doha"], None),
        ("Londres a partir do Porto", ["London"], "Porto"),
        ("Kyoto + Nara day trip", ["Kyoto"], None),
        ("Porto, flying back to Dublin on 12 May", ["Porto"], "Dublin"),
        ("Hong Kong for 3 nights on the way home from Sydney", ["Hong Kong"], "Sydney"),
        ("Stedentrip Berlijn", ["Berlin"], None),
    ],
)
def test_places(text, destinations, origin):
    request = read(text)
    assert [place.name for place in request.destinations] == destinations
    assert (request.origin and request.origin.name) == origin


def test_a_namesake_is_settled_by_its_state_or_by_the_other_stops():
    assert read("Portland ME").destinations[0].admin == "Maine"
    assert read("Seville and Cordoba").destinations[1].country == "ES"


@pytest.mark.parametrize(
    ("text", "nights", "days"),
    [
        ("3 nights in Rome then 2 in Florence", [3, 2], 6),
        ("Tokyo (4 nights), Kyoto (3 nights)", [4, 3], 8),
        ("Rome and Florence, 3 days each", [3, 2], 6),
        ("Sydney for 2 weeks with a 3 day stopover in Singapore", [3, 13], 17),
        ("10 days Japan (Tokyo 4, Kyoto 3, Osaka 2)", [4, 3, 2], 10),
        ("3 days Brussels, 2 days Bruges, 1 day Ghent", [3, 2, None], 6),
        ("Tokyo 3 nights, Kyoto 3 nights, back to Tokyo for 2 nights", [5, 3], 9),
        ("Paris for a week, with 2 nights in Rouen", [None, 2], 7),
        ("Berlin with work on 8 March for 3 nights, then 2 nights in Prague", [3, 2], 6),
        ("10 days in Rome and Florence", [None, None], 10),
    ],
)
def test_nights_in_each_town(text, nights, days):
    request = read(text)
    assert ([place.nights for place in request.destinations], len(request.dates)) == (nights, days)


def test_order_fixed_days_and_a_count_of_towns():
    assert read("Rome, then Florence").in_order
    assert not read("Rome and Florence").in_order
    florence = read("Rome and Florence 3-9 October, be in Florence on 6 October").destinations[1]
    assert florence.first_day == florence.last_day == date(2027, 10, 6)
    assert read("2 cities in Texas").destinations[0].towns == 2


@pytest.mark.parametrize(
    ("words", "fields"),
    [
        ("we love Ghibli, jazz bars and quiet gardens", {"wishes": ("Ghibli", "jazz bars", "quiet gardens")}),
        ("I hate museums but love food and art", {"interests": ("food", "art"), "dislikes": ("museums",)}),
        ("no museums, churches or shopping", {"dislikes": ("museums", "religion", "shopping")}),
        ("no museums, lots of food", {"interests": ("food",), "dislikes": ("museums",)}),
        ("no modern art", {"avoid": ("modern art",), "dislikes": ()}),
        ("don't miss the Colosseum", {"wishes": ("the Colosseum",)}),
        ("Uffizi and Duomo are must-sees", {"wishes": ("Uffizi", "Duomo")}),
        ("we've already seen the Colosseum", {"avoid": ("the Colosseum",)}),
        ("trains and ferries, no buses or planes", {"travel_by": ("train", "ferry"), "not_by": ("bus", "flight")}),
        ("flying from Leeds", {"travel_by": (), "passport": None}),
        ("no meat, lactose intolerant", {"diet": ("vegetarian", "dairy-free")}),
        ("no flights, vegan", {"diet": ("vegan",), "not_by": ("flight",)}),
        ("nothing before 10am, back by 8", {"earliest_start": time(10), "latest_end": time(20)}),
        ("on a budget, nothing too hectic", {"style": "budget", "pace": "relaxed"}),
        ("I'm British and use a wheelchair", {"passport": "GB", "limited_mobility": True}),
        ("been there before, we like concerts", {"first_visit": False, "event_kinds": ("music",)}),
    ],
)
def test_tastes_and_needs(words, fields):
    request = read(f"Rome, {words}")
    assert {name: getattr(request, name) for name in fields} == fields


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("0 people to Paris", "Nobody"),
        ("Paris, 3 kids, no adults", "adult"),
        ("Paris 30 February", "30 February"),
        ("Paris 4 May to 30 April", "before"),
        ("Paris for 13 weeks", "90 days"),
        ("Paris in 1999", "past"),
        ("Paris, budget $0", "budget"),
        ("Rome and Xqzzvort", "Xqzzvort"),
        ("Rome from Xqzzvort", "Xqzzvort"),
        ("21 cities in Texas", "20 cities"),
        ("Rome and Florence 3-9 May, be in Florence on 20 May", "outside"),
        ("Rome " * 2001, "10,000"),
    ],
    ids=lambda value: value[:30],
)
def test_bad_input_is_refused_with_its_cause(text, cause):
    with pytest.raises(Refusal, match=cause):
        read(text)
