"""Live progress on standard error."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from planner.cli.terminal import complain, printable
from planner.trip.progress import Progress, Step, StepState
from planner.trip.trip import Trip

MARKS: dict[StepState, tuple[str, str]] = {
    "waiting": ("·", "dim"),
    "working": ("…", "cyan"),
    "done": ("✓", "green"),
    "fell back": ("!", "yellow"),
    "failed": ("✗", "red"),
}


@contextmanager
def progress_shown(steps: Sequence[Step]) -> Iterator[Callable[[Progress | Trip], None]]:
    """A board that updates in place on a terminal, and a line for each finished step anywhere else."""
    titles = {step.name: step.title for step in steps}
    if sys.stderr.isatty():
        with _board(steps) as show:
            yield lambda event: show(event) if isinstance(event, Progress) else None
        return

    def log(event: Progress | Trip) -> None:
        if isinstance(event, Progress) and event.seconds is not None:
            complain(f"{titles[event.step]}: {event.state} in {event.seconds:.2f} s. {event.detail}")

    yield log


@contextmanager
def _board(steps: Sequence[Step]) -> Iterator[Callable[[Progress], None]]:
    from rich.console import Console
    from rich.live import Live
    from rich.table import Table
    from rich.text import Text

    latest: dict[str, Progress] = {}

    def table() -> Table:
        grid = Table.grid(padding=(0, 1))
        for step in steps:
            if progress := latest.get(step.name):
                seconds = "" if progress.seconds is None else f"{progress.seconds:.2f} s"
                detail = Text(printable(progress.detail), "dim")
                grid.add_row(Text(*MARKS[progress.state]), Text(step.title), seconds, detail)
        return grid

    with Live(get_renderable=table, console=Console(stderr=True), refresh_per_second=12, redirect_stdout=False):
        yield lambda progress: latest.update({progress.step: progress})
