"""The pieces that pages are made of. Whatever text they are given is shown as plain text."""

from ownvoice_app.widgets.buttons import Button, CheckBox
from ownvoice_app.widgets.fields import Choice, Dropdown, Slider, Stepper, TextField
from ownvoice_app.widgets.icons import icon_pixmap
from ownvoice_app.widgets.layouts import clear, column, flow, reveal, row
from ownvoice_app.widgets.meters import JobProgress, LevelMeter
from ownvoice_app.widgets.text import Card, Label, announce

__all__ = [
    "Button",
    "Card",
    "CheckBox",
    "Choice",
    "Dropdown",
    "JobProgress",
    "Label",
    "LevelMeter",
    "Slider",
    "Stepper",
    "TextField",
    "announce",
    "clear",
    "column",
    "flow",
    "icon_pixmap",
    "reveal",
    "row",
]
