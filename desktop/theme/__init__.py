"""One look for the whole window: colours, type, icons and the numbers that rows share with pins."""

from desktop.theme.colours import colour, day_colour, is_dark, mixed
from desktop.theme.fonts import font
from desktop.theme.icons import draw_icon, icon
from desktop.theme.numbers import stop_numbers
from desktop.theme.style import apply_theme

__all__ = ["apply_theme", "colour", "day_colour", "draw_icon", "font", "icon", "is_dark", "mixed", "stop_numbers"]
