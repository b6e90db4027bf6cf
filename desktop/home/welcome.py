"""A few choices on the first run. It stands beside the request, so it never has to be answered."""

from collections.abc import Callable

from desktop.desk import Desk
from desktop.preferences.basics import home_fields, online_switch, save
from desktop.widgets.controls import Button, Choice, Text
from desktop.widgets.layout import LARGE, STRETCH, TIGHT, column, discard, row
from desktop.widgets.panels import Panel, labelled
from planner.services.models.catalogue import find_ollama
from planner.trip.preferences import ModelChoice
from planner.trip.text import counted

WIDTH = 316
WITHOUT_A_MODEL = "Waybook plans without one. A model reads freer requests and writes the notes."


class Welcome(Panel):
    def __init__(self, desk: Desk, show_preferences: Callable[[], None]) -> None:
        self._desk = desk
        self._model = Choice("Model", {"": "No model"})
        self._found = Text(WITHOUT_A_MODEL, "small", "muted")

        def more() -> None:
            self._finish()
            show_preferences()

        other = row(Button("Set up Ollama or OpenRouter…", more, "link"), STRETCH)
        parts = (
            column(Text("Welcome", "heading"), Text("All of this is optional.", tone="muted"), gap=2),
            column(labelled("Model", self._model), self._found, other, gap=TIGHT),
            online_switch(desk),
            home_fields(desk),
            row(STRETCH, Button("Skip", self._finish, "quiet"), Button("Done", self._finish, "primary")),
        )
        super().__init__(
            column(STRETCH, Panel(column(*parts, gap=LARGE, margin=LARGE + TIGHT), "card"), STRETCH, STRETCH)
        )
        self.setFixedWidth(WIDTH)
        self._model.activated.connect(self._choose_model)
        self._looking = desk.tasks.start(self._look_for_ollama())

    async def _look_for_ollama(self) -> None:
        status = await self._desk.engine.run(lambda _: find_ollama())
        if local := [model.name for model in status.models if model.local]:
            for name in local:
                self._model.addItem(f"{name} (Ollama)", name)
            self._model.choose(self._desk.preferences.model.name)
            self._found.say(f"Ollama is running here, with {counted(len(local), 'model')}.", "accent")

    def _choose_model(self) -> None:
        name = self._model.value
        save(self._desk, model=ModelChoice(provider="ollama", name=name) if name else ModelChoice())

    def _finish(self) -> None:
        self._looking.cancel()
        discard(self)  # a field that is being typed in loses the focus, and so is saved
        save(self._desk, welcomed=True)
