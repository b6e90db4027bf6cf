import json
import math
import random
from itertools import pairwise, permutations, product

import pytest

from planner.schedule.route.order import Step, Visit, best_tour
from tests.benchmarks import city_order
from tests.outside import outside


def keeps(visit, first, last):
    return (
        visit.fewest_nights <= last - first <= visit.most_nights
        and (visit.arrive_by is None or first <= visit.arrive_by)
        and (visit.stay_until is None or last >= visit.stay_until)
    )


def cost_if_sound(visits, nights, steps, order, lengths):
    ways = [steps[pair] for pair in pairwise((None, *order, None))]
    if None in ways:
        return None
    day = 0
    for town, way, length in zip(order, ways, lengths, strict=False):
        day += way.nights + length
        if not keeps(visits[town], day - length, day):
            return None
    return sum(way.cost for way in ways) if day + ways[-1].nights == nights else None


@pytest.mark.parametrize("seed", range(60))
def test_finds_what_trying_everything_finds(seed):
    dice = random.Random(seed)
    nights, towns = dice.randint(6, 11), range(4)
    visits = []
    for _ in towns:
        fewest, fixed = dice.randint(1, 2), dice.randint(0, nights) if dice.random() < 0.3 else None
        visits.append(Visit(fewest, fewest + dice.randint(0, 2), 2, fixed, fixed))
    steps = {
        pair: Step(dice.randint(1, 20), dice.random() < 0.2) if dice.random() < 0.85 else None
        for pair in permutations((None, *towns), 2)
    }
    costs = [
        cost
        for order in permutations(towns)
        for lengths in product(*(range(visits[t].fewest_nights, visits[t].most_nights + 1) for t in order))
        if (cost := cost_if_sound(visits, nights, steps, order, lengths)) is not None
    ]

    calls = best_tour(visits, nights, lambda a, b: steps[a, b])

    if not costs:
        assert calls is None
        return
    order, lengths = [call.visit for call in calls], [call.last_day - call.first_day for call in calls]
    assert cost_if_sound(visits, nights, steps, order, lengths) == min(costs)


def test_twenty_towns_on_a_ring_are_visited_round_it():
    angles = [2 * math.pi * turn / 20 for turn in random.Random(1).sample(range(20), 20)]

    def step(a, b):
        return Step(0) if None in (a, b) else Step(abs(math.sin((angles[a] - angles[b]) / 2)))

    calls = best_tour([Visit(1, 60, 3)] * 20, 60, step)

    assert sum(step(a.visit, b.visit).cost for a, b in pairwise(calls)) == pytest.approx(19 * math.sin(math.pi / 20))
    assert {call.last_day - call.first_day for call in calls} == {3}


def test_every_natural_plan_problem_is_solved():
    for line in outside("benchmarks/natural-plan/problems.jsonl").read_text(encoding="utf-8").splitlines():
        constraints = json.loads(line)["constraints"]
        assert city_order.broken_constraints(city_order.solve(constraints), constraints) == []


def test_the_benchmark_notices_a_wrong_plan():
    constraints = {
        "total_days": 4,
        "cities": {"A": 2, "B": 3},
        "flights": [["A", "B"]],
        "windows": [{"city": "A", "first_day": 1, "last_day": 2}],
    }
    assert city_order.broken_constraints([("B", 1, 3), ("A", 3, 4)], constraints) == [
        "no flight from B to A",
        "the dates in A are missed",
    ]
