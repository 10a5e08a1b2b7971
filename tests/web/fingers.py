"""Taps at a spot, a known time apart, however busy the machine is."""

from datetime import UTC, datetime


def centre(control):
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def hold_time(page):
    """Stop the phone's clock, a while after any earlier tap. Its timers run on."""
    pass_time(page, 1000)


def pass_time(page, milliseconds):
    later = page.evaluate("Date.now()") + milliseconds
    page.clock.set_fixed_time(datetime.fromtimestamp(later / 1000, UTC))
    page.evaluate(
        "new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))"
    )
