"""The graph's place in the window: open while a plan is being made, and folded to one line once it is ready."""

from collections.abc import Mapping

from PySide6.QtGui import QAction

from desktop.desk import Desk
from desktop.progress.graph import GraphView
from desktop.widgets.controls import action_button
from desktop.widgets.layout import column, row
from desktop.widgets.panels import Panel
from planner.trip.progress import Progress
from planner.trip.text import counted, joined
from planner.trip.trip import Trip


class ProgressPanel(Panel):
    def __init__(self, desk: Desk, actions: Mapping[str, QAction]) -> None:
        self._desk = desk
        self._wanted: tuple[str, bool] | None = None
        self.graph = GraphView(desk.steps, desk.retry)
        super().__init__(column(self.graph, margin=(0, 0, 0, 1)), "bar")
        self.summary = action_button(actions["pane.progress"], "Progress")
        self._stop = action_button(actions["plan.stop"], "Stop", "chip")
        self._resume = action_button(actions["plan.resume"], "Resume", "chip")
        self.controls = row(self.summary, self._stop, self._resume)  # for the tab bar, where they never fold away
        desk.planning_changed.connect(self._show)
        desk.trip_changed.connect(self._show)
        self.hide()

    def _show(self) -> None:
        trip, planning = self._desk.trip, self._desk.planning
        if trip is None:
            return
        progress = planning.progress if planning else {step.step: step for step in trip.steps}
        self.graph.show_progress(progress, running=planning is not None)
        self.summary.relabel(self._in_a_line(trip, progress))
        self._stop.setVisible(planning is not None)
        self._resume.setVisible(planning is None and trip.status == "unfinished")
        # It opens and folds only when the situation changes, so that the traveller's own choice holds meanwhile.
        failed = any(step.state == "failed" for step in progress.values())
        wanted = (trip.id, failed or not (trip.days or trip.question))
        if wanted != self._wanted:
            self._wanted = wanted
            self.setVisible(wanted[1])

    def _in_a_line(self, trip: Trip, progress: Mapping[str, Progress]) -> str:
        titles = {step.name: step.title for step in self._desk.steps}
        if self._desk.planning:
            working = [titles[name] for name, step in progress.items() if step.state == "working"]
            return (
                f"Working: {working[0] if len(working) == 1 else counted(len(working), 'step')}"
                if working
                else "Working"
            )
        if trip.status != "ready":
            return "Waiting for your answer" if trip.question else "Stopped"
        states = [step.state for step in progress.values()]
        return joined(
            "Plan ready", *(f"{states.count(state)} {state}" for state in ("fell back", "failed") if state in states)
        )
