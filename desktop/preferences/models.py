"""A searchable list of a provider's models."""

from collections.abc import Sequence

from PySide6.QtCore import QRect, QSize, Signal
from PySide6.QtGui import QPainter

from desktop.theme import colour, draw_icon
from desktop.widgets.layout import SMALL
from desktop.widgets.painting import draw_box, draw_line
from desktop.widgets.rows import RowList
from desktop.wording import number, size_words
from planner.services.models.catalogue import ModelInfo
from planner.trip.text import joined


def model_facts(model: ModelInfo) -> str:
    price = "free" if model.free and not model.local else ""
    if not model.free and model.prompt_price is not None and model.generated_price is not None:
        prices = (number(each, "0.00#") for each in (model.prompt_price, model.generated_price))
        price = "US${} in, US${} out, a million tokens".format(*prices)
    return joined(
        "local" if model.local else "not local",
        size_words(model.size) if model.size and model.local else "",
        price,
        "tools" if model.abilities.tools else "",
        "thinking" if model.abilities.thinking else "",
    )


def matching(models: Sequence[ModelInfo], words: str, free_only: bool) -> list[ModelInfo]:
    wanted = words.lower().split()
    affordable = (model for model in models if model.free or not free_only)
    return [model for model in affordable if all(word in f"{model.name} {model.title}".lower() for word in wanted)]


class ModelList(RowList[ModelInfo]):
    chosen = Signal(str)

    def __init__(self) -> None:
        super().__init__("Models")
        self.setUniformItemSizes(True)

    def row_size(self, row: ModelInfo) -> QSize:
        return QSize(1, 44)

    def describe(self, row: ModelInfo) -> str:
        return f"{row.title or row.name}\n{model_facts(row)}"

    def row_chosen(self, row: ModelInfo) -> None:
        self.chosen.emit(row.name)

    def draw_row(self, painter: QPainter, area: QRect, row: ModelInfo, selected: bool, hovered: bool) -> None:
        if selected or hovered:
            draw_box(painter, area, 8, colour("accent_soft" if selected else "canvas"))
        glyph = "circle-check" if selected else "cpu" if row.local else "globe"
        draw_icon(
            painter, glyph, QRect(area.x() + SMALL, area.y() + 14, 16, 16), colour("accent" if selected else "muted")
        )
        words = area.adjusted(34, 5, -SMALL, -22)
        draw_line(painter, words, row.name, "strong", colour("ink"))
        draw_line(painter, words.translated(0, 17), model_facts(row), "small", colour("muted"))
