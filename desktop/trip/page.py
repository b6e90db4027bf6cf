"""What the tabs of a trip have in common."""

from collections.abc import Iterator

from desktop.desk import Desk
from desktop.widgets.blocks import Block, BlockPage, block
from desktop.widgets.panels import EmptyState
from planner.trip.trip import Trip

NOT_YET = ("compass", "Nothing here yet", "This fills in as the trip is planned. If planning has stopped, resume it.")


class TripPage(BlockPage):
    """A page that follows the open trip. It does no work while it is hidden."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk
        self._trip_id = desk.trip_id
        desk.trip_changed.connect(self._follow_trip)
        desk.preferences_changed.connect(self.refresh)

    def blocks_of(self, trip: Trip) -> Iterator[Block]:
        raise NotImplementedError

    def blocks(self) -> Iterator[Block]:
        found = list(self.blocks_of(self.desk.trip)) if self.desk.trip else []
        yield from found or [block(EmptyState, *NOT_YET)]

    def _follow_trip(self) -> None:
        if self._trip_id == self.desk.trip_id:
            self.refresh()
        else:
            self._trip_id = self.desk.trip_id
            self.start_afresh()
