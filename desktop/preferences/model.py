"""Choosing a model: none, Ollama, OpenRouter or any other OpenAI-style address."""

from collections.abc import Sequence

from PySide6.QtWidgets import QCheckBox, QLayout, QSizePolicy, QWidget

from desktop.desk import Desk
from desktop.preferences.basics import save
from desktop.preferences.download import Download
from desktop.preferences.key import KeyField
from desktop.preferences.mode import mode_choice
from desktop.preferences.models import ModelList, matching
from desktop.tasks import Latest
from desktop.widgets.controls import Button, Field, Text
from desktop.widgets.layout import MEDIUM, SMALL, TIGHT, column, row
from desktop.widgets.panels import EmptyState, Panel, Tabs
from planner.services.models.addresses import key_name
from planner.services.models.catalogue import ModelInfo, find_ollama, list_models, try_model
from planner.trip.preferences import ModelChoice

PROVIDERS = {
    "none": ("No model", ""),
    "ollama": ("Ollama", "Runs a model on your own computer, for free."),
    "openrouter": ("OpenRouter", "Your request and the plan's facts are sent to OpenRouter and the model's provider."),
    "compatible": ("Other address", "Any OpenAI-style server, such as LM Studio, llama.cpp, OpenAI or Groq."),
}
WITHOUT_A_MODEL = {  # by preference
    "model": (
        "Planning without a model",
        "Waybook reads, plans and checks on its own.\nA model reads freer requests and writes the notes.",
    ),
    "fallback_model": ("No second model", "If the first model fails, Waybook finishes the plan on its own."),
}
ADDRESS_HINTS = {
    "ollama": "Address, if Ollama is not in its usual place",
    "compatible": "Address, usually ending in /v1",
}


class ModelPage(QWidget):
    def __init__(self, desk: Desk, preference: str = "model") -> None:
        super().__init__()
        self._desk, self._preference = desk, preference
        self._models: Sequence[ModelInfo] = ()
        self._earlier = {self._choice.provider: self._choice}  # so that a look at another provider loses nothing
        self._listing, self._testing = Latest(desk.tasks), Latest(desk.tasks)
        self._providers = Tabs("chip")
        for provider, (title, _) in PROVIDERS.items():
            self._providers.add(provider, title)
        self._about, self.status = Text(style="small", tone="muted"), Text(style="small")
        self._address, self._search = Field("Address"), Field("Search models", "Search models")
        self._key = KeyField(desk, lambda: key_name(self._choice))
        self._download = Download(desk, lambda: self._choice)
        self._free = QCheckBox("Free only")
        self._may_keep = QCheckBox("Allow providers that keep or train on prompts, as most free ones do")
        self.models = ModelList()
        finding = row(self._search, self._free, Button("Refresh", self._list, glyph="refresh-cw"), grow=self._search)
        box = Panel(column(self.models, margin=TIGHT), "card")
        testing = row(self.status, Button("Test the model", self._test, "primary"), gap=MEDIUM, grow=self.status)
        mode = [mode_choice(desk)] if preference == "model" else []
        parts: tuple[QWidget | QLayout, ...] = (self._address, self._key, finding, box, self._download, self._may_keep)
        self._set_up = Panel(column(*parts, *mode, testing, gap=SMALL, grow=box))
        self._blank = EmptyState("compass", *WITHOUT_A_MODEL[preference])
        self.setLayout(column(self._providers, self._about, self._set_up, self._blank, gap=MEDIUM, grow=self._set_up))
        self._blank.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)
        self._connect()
        self._providers.choose(self._choice.provider)

    @property
    def _choice(self) -> ModelChoice:
        choice: ModelChoice = getattr(self._desk.preferences, self._preference)
        return choice

    def _connect(self) -> None:
        self._providers.chosen.connect(self._use_provider)
        self._address.editingFinished.connect(self._use_address)
        self._search.textChanged.connect(self._show_models)
        self._free.clicked.connect(self._show_models)
        self._may_keep.clicked.connect(lambda allowed: self._save(self._choice.but(may_keep_prompts=allowed)))
        self.models.chosen.connect(self._use_model)
        self._key.changed.connect(self._list)
        self._download.finished.connect(self._use_model)
        self._download.finished.connect(self._list)
        self.destroyed.connect(self._listing.cancel)
        self.destroyed.connect(self._testing.cancel)

    def _save(self, choice: ModelChoice) -> None:
        self._earlier[choice.provider] = choice
        save(self._desk, **{self._preference: choice})

    def _use_provider(self, provider: str) -> None:
        choice = ModelChoice.model_validate({"provider": provider})
        choice = self._earlier.get(choice.provider, choice)
        self._save(choice)
        self._about.say(PROVIDERS[provider][1])
        self._address.setText(choice.address)
        self._address.setPlaceholderText(ADDRESS_HINTS.get(provider, ""))
        self._may_keep.setChecked(choice.may_keep_prompts)
        self._free.setChecked(False)
        self._set_up.setVisible(provider != "none")
        self._blank.setVisible(provider == "none")
        self._address.setVisible(provider in ADDRESS_HINTS)
        self._download.setVisible(provider == "ollama")
        self._key.setVisible(provider in ("openrouter", "compatible"))
        for widget in (self._key.sign_in, self._free, self._may_keep):
            widget.setVisible(provider == "openrouter")
        self._look_again()

    def _use_address(self) -> None:
        if (address := self._address.text().strip()) != self._choice.address:
            self._save(self._choice.but(address=address))
            self._look_again()

    def _use_model(self, name: str) -> None:
        self._save(self._choice.but(name=name))
        self.status.say(f"Using {name}.", "accent")

    def _look_again(self) -> None:
        choice = self._choice
        if choice.provider == "openrouter" or (choice.provider == "compatible" and choice.address):
            self._key.refresh()
        self._list()

    def _list(self) -> None:
        self._testing.cancel()
        self._models = ()
        self._show_models()
        self.status.say("Looking for models…", "muted")
        self._listing.start(self._fetch(self._choice), self.status.complain)

    async def _fetch(self, choice: ModelChoice) -> None:
        if choice.provider == "ollama":
            found = await self._desk.engine.run(lambda _: find_ollama(choice))
            self._models = found.models
            self.status.say(found.message, "muted" if found.state == "ready" else "warning")
        else:
            self._models = await self._desk.engine.run(lambda _: list_models(choice))
            self.status.say(f"Using {choice.name}." if choice.name else "Choose a model from the list.", "muted")
        self._show_models()

    def _show_models(self) -> None:
        self.models.show_rows(matching(self._models, self._search.text(), self._free.isChecked()))
        self.models.mark(lambda model: model.name == self._choice.name, reveal=True)

    def _test(self) -> None:
        async def test(choice: ModelChoice) -> None:
            self.status.say(await self._desk.engine.run(lambda _: try_model(choice, offline=False)), "accent")

        self._listing.cancel()
        self.status.say("Asking the model. The first answer can take a while, as it loads…", "muted")
        self._testing.start(test(self._choice), self.status.complain)
