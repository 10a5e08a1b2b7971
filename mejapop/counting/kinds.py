"""The pickers, by the names that games list in `pickers`."""

from mejapop.counting.horses import HorsePicker
from mejapop.counting.patterns import PatternPicker
from mejapop.counting.picker import Picker
from mejapop.counting.tiles import TilePicker

PICKERS: dict[str, type[Picker]] = {
    "tiles": TilePicker,
    "patterns": PatternPicker,
    "horses": HorsePicker,
}
