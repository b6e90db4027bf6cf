"""What the model has cost for the open trip, where its provider says."""

from desktop.desk import Desk
from desktop.tasks import Latest
from desktop.widgets.controls import Text
from desktop.widgets.layout import SMALL
from desktop.wording import dollars


class ModelCost(Text):
    def __init__(self, desk: Desk) -> None:
        super().__init__(style="small", tone="muted", wrap=False)
        self._desk = desk
        self._adding_up = Latest(desk.tasks)
        self._situation: tuple[str | None, bool] = (None, False)
        self.setToolTip("As the provider reported it, for the runs under History")
        self.setMargin(SMALL)
        self.hide()
        desk.trip_changed.connect(self._follow)
        desk.planning_changed.connect(self._follow)

    def _follow(self) -> None:
        """It can change only with the trip, or when a run ends."""
        before, (id, running) = self._situation, (self._desk.trip_id, self._desk.planning is not None)
        self._situation = (id, running)
        if id != before[0]:
            self._adding_up.cancel()
            self.say("")
        if id and not running and self._situation != before:
            self._adding_up.start(self._add_up(id))

    async def _add_up(self, id: str) -> None:
        runs = await self._desk.engine.run(lambda app: app.runs(id))
        costs = [call.cost for run in runs for span in run.spans for call in span.calls if call.cost]
        self.say(f"Model cost: {dollars(sum(costs))}" if costs else "")
