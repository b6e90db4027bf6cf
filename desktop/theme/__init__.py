"""One look for the whole window: colours, type and icons."""

from desktop.theme.colours import colour, day_colour, is_dark, mixed
from desktop.theme.fonts import font
from desktop.theme.icons import draw_icon, icon
from desktop.theme.style import apply_theme

__all__ = ["apply_theme", "colour", "day_colour", "draw_icon", "font", "icon", "is_dark", "mixed"]
