"""The conversation pane: what was said, what could be said next, and the box to say it in."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from desktop.chat.bubbles import Answered, said
from desktop.chat.talker import Talker
from desktop.desk import Desk
from desktop.settings import window_settings
from desktop.widgets.controls import Button, Field, Text, icon_button, plain_tip
from desktop.widgets.layout import LARGE, MEDIUM, SMALL, STRETCH, Flow, column, discard, refill, row
from desktop.widgets.panels import EmptyState, Notice, Panel, scrolling
from planner.trip.conversation import SUGGESTED, Message, Saying, Speaking

NARROWEST, WIDEST_CHIP_TEXT = 280, 230  # pixels
ROOMY_SCREEN = 1600  # pixels across; on a narrower one the pane starts hidden
SHOWN_SETTING = "panes/chat"
PAGE = 30  # messages shown at first, and with each "Earlier messages"
WELCOME = "Ask about the trip or change it in your own words: “What is near the hotel?”, “Day 2 is too full”."


class ChatPane(Panel):
    def __init__(self, desk: Desk) -> None:
        self._desk, self.talker = desk, Talker(desk)
        self._shown: list[tuple[Message, QWidget]] = []
        self._arriving: list[Answered] = []
        self._first = 0  # of the messages that are shown
        self._trip_id = desk.trip_id
        self._is_at_end = True
        self.box = Field("Message", "Ask, or say what to change…")
        self.problem = Notice(tone="danger")
        self.send = Button("Send", self._send_typed, "primary")
        self.stop = Button("Stop", self.talker.stop, glyph="square")
        self.undo = Button("Undo", partial(self.talker.send, "Undo that"), glyph="undo-2")
        self._earlier = Button("Earlier messages", self._show_earlier, "link", "history")
        self._welcome = EmptyState("message-circle", "Talk it over", WELCOME)
        self._messages, self._chips = column(gap=LARGE), Flow(gap=6)
        talk = column(self._earlier, self._welcome, self._messages, row(self.undo, STRETCH), STRETCH, margin=LARGE)
        self._scroll = scrolling(Panel(talk))
        title = Text("Conversation", "heading")
        close = icon_button("x", "Hide the conversation", self.toggle)
        top = row(title, close, margin=(LARGE, SMALL, SMALL, SMALL), grow=title)
        typing = row(self.box, self.send, self.stop, grow=self.box)
        foot = Panel(column(self.problem, self._chips, typing, margin=MEDIUM), "foot")
        super().__init__(column(Panel(top, "bar"), self._scroll, foot, gap=0, grow=self._scroll), "pane")
        self.setMinimumWidth(NARROWEST)
        self.setFocusProxy(self.box)
        self.box.returnPressed.connect(self._send_typed)
        self.box.textEdited.connect(desk.warm_up_model)
        self.talker.changed.connect(self._show_messages)
        self.talker.heard.connect(self._hear)
        self.talker.refused.connect(self._show_refusal)
        desk.trip_changed.connect(self._offer_undo)
        bar = self._scroll.verticalScrollBar()
        bar.valueChanged.connect(lambda value: setattr(self, "_is_at_end", value == bar.maximum()))
        bar.rangeChanged.connect(lambda _, end: bar.setValue(end) if self._is_at_end else None)
        self._show_messages()
        if not window_settings().value(SHOWN_SETTING, self.screen().availableSize().width() >= ROOMY_SCREEN, bool):
            self.hide()

    def toggle(self) -> None:
        self.setVisible(self.isHidden())
        window_settings().setValue(SHOWN_SETTING, not self.isHidden())
        self.setFocus()

    def _send_typed(self) -> None:
        if not self.talker.is_busy:
            self.talker.send(self.box.text())
            self.box.clear()

    def _show_earlier(self) -> None:
        self._first, self._is_at_end = max(self._first - PAGE, 0), False
        self._show_messages()

    def _show_messages(self) -> None:
        """Those that are showing already are left alone."""
        every, is_busy = self.talker.messages, self.talker.is_busy
        if not self._shown or self._trip_id != self._desk.trip_id:
            self._first, self._trip_id, self._is_at_end = max(len(every) - PAGE, 0), self._desk.trip_id, True
        wanted = every[self._first :]
        while self._shown and [message for message, _ in self._shown] != list(wanted[: len(self._shown)]):
            discard(self._shown.pop()[1])
        while self._arriving:
            discard(self._arriving.pop())
        for message in wanted[len(self._shown) :]:
            bubble = said(message.text) if message.speaker == "traveller" else Answered(message, self.problem.say)
            self._messages.addWidget(bubble)
            self._shown.append((message, bubble))
        if is_busy:
            self._is_at_end = True
            self.problem.say("")
        self._earlier.setVisible(self._first > 0)
        self._welcome.setVisible(not every)
        self.send.setVisible(not is_busy)
        self.stop.setVisible(is_busy)
        refill(self._chips, *self._suggestions())
        self._offer_undo()

    def _suggestions(self) -> Iterator[Button]:
        messages = self.talker.messages
        for text in (messages[-1].choices if messages else ()) or SUGGESTED:
            short = self.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, WIDEST_CHIP_TEXT)
            chip = Button(short, partial(self.talker.send, text), "chip")
            chip.setAccessibleName(text)
            chip.setToolTip(plain_tip(text))
            chip.setEnabled(not self.talker.is_busy)
            yield chip

    def _offer_undo(self) -> None:
        """While the last reply's change is still the trip's latest."""
        trip, is_latest = self._desk.trip, False
        for message in reversed(self.talker.messages):
            if message.speaker == "traveller":
                break
            is_latest |= bool(trip and trip.can_undo and message.versions and trip.last_change in message.text)
        self.undo.setVisible(is_latest)

    def _hear(self, news: Speaking | Saying) -> None:
        if isinstance(news, Speaking):
            message = Message(speaker=news.agent, text="", handed_by=news.handed_by)
            self._arriving.append(Answered(message, self.problem.say))
            self._messages.addWidget(self._arriving[-1])
        elif self._arriving:
            self._arriving[-1].extend(news.text)

    def _show_refusal(self, text: str, reason: str) -> None:
        self.box.setText(self.box.text() or text)
        self.problem.say(reason)
