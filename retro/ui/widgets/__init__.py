"""The things on a screen that can be clicked."""

from retro.ui.widgets.buttons import Button, IconButton, Repeater, Stepper, Toggle, button_row
from retro.ui.widgets.grid import Cell, Grid
from retro.ui.widgets.widget import Widget, Words, cursor_mark

__all__ = ["Button", "IconButton", "Repeater", "Stepper", "Toggle", "button_row"]
__all__ += ["Cell", "Grid", "Widget", "Words", "cursor_mark"]
