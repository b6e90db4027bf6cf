"""Choosing and ordering calls for several tours at once: the team orienteering problem with time windows.

PyVRP's local search makes the moves. The loop around it anneals, and stops after a set amount of work rather than on
the clock, so that a problem always has the same answer.
"""

import math
import random
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pyvrp
from numpy.typing import NDArray
from pyvrp import search

Matrix = NDArray[np.int64]

NEIGHBOURS = 60
MOST_PERTURBED = 20  # calls taken out or put in before each descent
HOT, COLD = 0.9, 0.08  # first and last temperature, as shares of the mean prize
FEASIBLE_SHARE = 0.25  # of descents, which the penalties are steered towards
PENALTY_STEP = 0.05
HARSHEST = 1000  # penalty for a unit of lateness or overload, in mean prizes
WORK_PER_CALL = 10  # a descent's upkeep for each call in the problem, in moves tried


@dataclass(frozen=True)
class Call:
    """One way of visiting a site."""

    site: int  # a row of the matrices
    length: int
    earliest: int  # start
    latest: int
    prize: int  # in the units of the tours' costs
    load: int = 0
    group: int | None = None  # at most one call of a group is made


@dataclass(frozen=True)
class Tour:
    start_site: int
    end_site: int
    earliest: int
    latest: int  # back at `end_site`
    costs: Matrix  # of going from one site to another on this tour
    capacity: int = 0


def solve(calls: Sequence[Call], tours: Sequence[Tour], travel: Matrix, work: int, seed: int = 0) -> list[list[int]]:
    """For each tour, the indices of its calls in order. `work` is roughly the number of moves to try."""
    routes: list[list[int]] = [[] for _ in tours]
    if calls and tours:
        for route in _anneal(_problem(calls, tours, travel), work, seed).routes():
            routes[route.vehicle_type()] = [activity.idx for activity in route if activity.is_client()]
    return routes


def _problem(calls: Sequence[Call], tours: Sequence[Tour], travel: Matrix) -> pyvrp.ProblemData:
    members: dict[int, list[int]] = {}
    for index, call in enumerate(calls):
        if call.group is not None:
            members.setdefault(call.group, []).append(index)
    groups = [indices for indices in members.values() if len(indices) > 1]
    group_of = {index: number for number, indices in enumerate(groups) for index in indices}
    loaded = any(call.load for call in calls)
    clients = [
        pyvrp.Client(
            call.site,
            delivery=[call.load] if loaded else [],
            service_duration=call.length,
            tw_early=call.earliest,
            tw_late=call.latest,
            prize=call.prize,
            required=False,
            group=group_of.get(index),
        )
        for index, call in enumerate(calls)
    ]
    depots = sorted({site for tour in tours for site in (tour.start_site, tour.end_site)})
    vehicles = [
        pyvrp.VehicleType(
            capacity=[tour.capacity] if loaded else [],
            start_depot=depots.index(tour.start_site),
            end_depot=depots.index(tour.end_site),
            tw_early=tour.earliest,
            tw_late=tour.latest,
            profile=index,
        )
        for index, tour in enumerate(tours)
    ]
    return pyvrp.ProblemData(
        locations=[pyvrp.Location(0, 0) for _ in travel],
        clients=clients,
        depots=[pyvrp.Depot(site) for site in depots],
        vehicle_types=vehicles,
        distance_matrices=[tour.costs for tour in tours],  # type: ignore[misc]  # PyVRP's stubs take the dtype for a shape
        duration_matrices=[travel] * len(tours),  # type: ignore[list-item]
        groups=[pyvrp.ClientGroup(indices, required=False) for indices in groups],
    )


def _local_search(problem: pyvrp.ProblemData, seed: int) -> search.LocalSearch:
    descend = search.LocalSearch(
        problem,
        pyvrp.RandomNumberGenerator(seed=seed),
        search.compute_neighbours(problem, search.NeighbourhoodParams(num_neighbours=NEIGHBOURS)),
        search.PerturbationManager(search.PerturbationParams(1, MOST_PERTURBED)),
    )
    for operator in search.OPERATORS:
        if operator.supports(problem):
            descend.add_operator(operator(problem))
    return descend


def _anneal(problem: pyvrp.ProblemData, work: int, seed: int) -> pyvrp.Solution:
    descend, chance = _local_search(problem, seed), random.Random(seed)
    clients = problem.clients()
    mean_prize = max(sum(client.prize for client in clients) / len(clients), 1)
    lateness = overload = mean_prize * len(clients) / max(sum(client.service_duration for client in clients), 1)
    harshest = HARSHEST * mean_prize
    strict = pyvrp.CostEvaluator([harshest] * problem.num_load_dimensions, harshest, 0)
    at_home = pyvrp.Solution(problem, [])  # always feasible, so there is always an answer
    best = current = min(at_home, descend(at_home, strict, exhaustive=True), key=strict.cost)
    done = 0
    while done < work:
        judge = pyvrp.CostEvaluator([overload] * problem.num_load_dimensions, lateness, 0)
        candidate = descend(current, judge)
        done += descend.statistics.num_moves + WORK_PER_CALL * len(clients)
        if judge.cost(candidate) < judge.cost(best):
            best = candidate
        temperature = mean_prize * HOT * (COLD / HOT) ** (done / work)
        worse_by = judge.penalised_cost(candidate) - judge.penalised_cost(current)
        if worse_by < -temperature * math.log(1 - chance.random()):
            current = candidate
        lateness = _steered(lateness, candidate.has_time_warp(), harshest)
        overload = _steered(overload, candidate.has_excess_load(), harshest)
    return best


def _steered(penalty: float, broken: bool, harshest: float) -> float:
    """Good answers lie at the edge of what is feasible, so the search is kept crossing it."""
    step = FEASIBLE_SHARE if broken else FEASIBLE_SHARE - 1
    return min(max(penalty * math.exp(PENALTY_STEP * step), 0.1), harshest)
