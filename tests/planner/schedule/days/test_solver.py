from itertools import permutations
from random import Random

import numpy as np
import pytest

from planner.schedule.solver import Call, Tour, solve
from tests.benchmarks.toptw import Site, replay, solve_instance


def small_instance(chance):
    opens = [chance.randrange(6000) for _ in range(7)]
    sites = [Site(chance.uniform(0, 30), chance.uniform(0, 30), 1000, chance.randint(1, 9), t, t + 2000) for t in opens]
    return [Site(15, 15, 0, 0, 0, 10_000), *sites]


def score_or_nothing(route, sites):
    try:
        return replay([route], sites, "small", 1)
    except ValueError:
        return 0


@pytest.mark.parametrize("seed", range(4))
def test_it_finds_the_best_tour_of_a_small_problem(seed):
    sites = small_instance(Random(seed))
    best = max(score_or_nothing(route, sites) for size in range(6) for route in permutations(range(1, 8), size))
    assert replay(solve_instance(sites, "small", 1, work=200_000), sites, "small", 1) == best


def test_groups_and_capacity_hold():
    travel = np.zeros((4, 4), dtype=np.int64)
    calls = [Call(1, 1, 0, 9, 100, 1, group=0), Call(2, 1, 0, 9, 90, 1, group=0), Call(3, 1, 0, 9, 50, 1)]
    calls.append(Call(3, 1, 0, 9, 40, 1))
    assert sorted(solve(calls, [Tour(0, 0, 0, 10, travel, capacity=2)], travel, work=10_000)[0]) == [0, 2]
