"""The radio buttons of a sheet. Zung Jung's grid has hundreds, too many to draw by template."""

from collections.abc import Sequence
from html import escape

from django import template
from django.utils.safestring import SafeString

from mejapop.entry.sheets import Radio

register = template.Library()

# More than fit on a phone. The browser lays out each further stretch only when it is scrolled to.
STRETCH = 8


@register.filter
def chips(radios: Sequence[Radio]) -> SafeString:
    return SafeString(_drawn(radios, "chip", required=True))


@register.filter
def cells(radios: Sequence[Radio], optional: bool) -> SafeString:
    stretches = [radios[start : start + STRETCH] for start in range(0, len(radios), STRETCH)]
    near, *far = (_drawn(stretch, "cell", required=not optional) for stretch in stretches)
    return SafeString(near + "".join(f'<span class="far">{html}</span>' for html in far))


def _drawn(radios: Sequence[Radio], look: str, *, required: bool) -> str:
    return "".join(_radio(radio, look, required=required) for radio in radios)


def _radio(radio: Radio, look: str, *, required: bool) -> str:
    player = f' data-player="{radio.player}"' if radio.player else ""
    label = f' aria-label="{escape(str(radio.label))}"' if radio.label else ""
    state = " checked" * radio.checked + " required" * required
    text = escape(str(radio.text))
    return (
        f'<label class="{look}"{player}>'
        f'<input type="radio" name="{radio.name}" value="{radio.value}"{label}{state}>'
        f"{f'<span>{text}</span>' if look == 'chip' else text}</label>"
    )
