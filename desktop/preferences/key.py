"""Pasting, signing in for and forgetting a key. A key is never shown, and never passes through the preferences."""

import asyncio
import os
from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from desktop.desk import Desk
from desktop.engine import on_this_loop
from desktop.tasks import Latest
from desktop.widgets.controls import Button, Field, Text, icon_button, open_link
from desktop.widgets.layout import TIGHT, column, row
from planner.services.keys import forget_key, get_key, key_variable, set_key
from planner.services.models.sign_in import sign_in

KEPT = {
    True: "The key is saved in the system keyring.",
    False: "No system keyring took the key, so it is kept only until Waybook closes.",
}


class KeyField(QWidget):
    changed = Signal()

    def __init__(self, desk: Desk, service: Callable[[], str], name: str = "Key") -> None:
        """`service` gives the name that the key is filed under."""
        super().__init__()
        self._desk, self._service = desk, service
        self._work = Latest(desk.tasks)
        self._key = Field(name, "Paste a key")
        self._key.setEchoMode(Field.EchoMode.Password)
        self.status = Text(style="small", tone="muted")
        self.sign_in = Button("Sign in with browser", lambda: self._work.start(self._sign_in(), self.status.complain))
        self._forgetting = forget = icon_button(
            "trash", "Forget the key", lambda: self._work.start(self._forget(), self.status.complain)
        )
        controls = row(self._key, Button("Save key", self._save), self.sign_in, forget, grow=self._key)
        self.setLayout(column(controls, self.status, gap=TIGHT))
        self._key.returnPressed.connect(self._save)
        self.destroyed.connect(self._work.cancel)

    def refresh(self) -> None:
        self._work.start(self._look(), self.status.complain)

    def _save(self) -> None:
        if key := self._key.text():
            self._key.clear()
            self._work.start(self._keep(key), self.status.complain)

    async def _look(self) -> None:
        service = self._service()
        found = await self._desk.engine.run(lambda _: asyncio.to_thread(get_key, service))
        self._forgetting.setEnabled(bool(found))
        if os.environ.get(variable := key_variable(service), "").strip():
            self.status.say(f"The key comes from {variable}, which overrides one saved here.", "muted")
        elif found and service in self._desk.keys_in_memory:
            self.status.say(KEPT[False], "warning")
        else:
            self.status.say("Waybook has a key for this." if found else "No key yet.", "muted")

    async def _keep(self, key: str) -> None:
        service = self._service()
        self._kept(service, await self._desk.engine.run(lambda _: asyncio.to_thread(set_key, service, key)))

    async def _sign_in(self) -> None:
        self.status.say("Waiting for you to sign in, in the browser…", "muted")
        visit = on_this_loop(open_link)
        self._kept(self._service(), await self._desk.engine.run(lambda _: sign_in(visit)))

    async def _forget(self) -> None:
        service = self._service()
        await self._desk.engine.run(lambda _: asyncio.to_thread(forget_key, service))
        await self._look()

    def _kept(self, service: str, in_keyring: bool) -> None:
        if in_keyring:
            self._desk.keys_in_memory.discard(service)
        else:
            self._desk.keys_in_memory.add(service)
        self._forgetting.setEnabled(True)
        self.status.say(KEPT[in_keyring], "accent" if in_keyring else "warning")
        self.changed.emit()
