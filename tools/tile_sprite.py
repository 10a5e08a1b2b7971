"""Draws static/counting/tiles.svg. Run `python -m tools.tile_sprite` after changing a tile.

A face is 60 by 80, with its numeral in the top left corner. Lettering is turned into outlines, so
that no tile depends on a phone's fonts.
"""

from functools import cache
from typing import Any

from fontTools.pens.svgPathPen import SVGPathPen  # type: ignore[import-untyped]
from fontTools.pens.transformPen import TransformPen  # type: ignore[import-untyped]
from fontTools.ttLib import TTFont  # type: ignore[import-untyped]

from mejapop.server import paths
from scoring.hands.tiles import ANIMALS, FACES, FLOWERS, SEASONS

SPRITE = paths.STATIC_SOURCES / "counting" / "tiles.svg"
CREDIT = "Lettering from Noto Sans CJK, © Adobe, under the SIL Open Font License 1.1."
INK, RED, GREEN, BLUE, GOLD, IVORY = (
    "#1b2420",
    "#c1201a",
    "#0b7540",
    "#17489c",
    "#d8960f",
    "#fffdf6",
)
COLOURS = {"r": RED, "g": GREEN, "b": BLUE}
PETALS = ("#e0578a", "#8a4fc0", "#e8761c", GREEN)

# fmt: off
# For each number: the size of a pip, then each pip's colour and centre.
DOTS = (
    (23, "r30,48"),
    (13, "g33,27 b33,59"),
    (10.5, "b14,33 r30,49 g46,65"),
    (11.5, "b17,36 g43,36 g17,63 b43,63"),
    (9.5, "b14,33 g46,33 r30,49 g14,65 b46,65"),
    (8.5, "g20,29 g40,29 r20,50 r40,50 r20,68 r40,68"),
    (7.5, "g14,30 g30,33 g46,36 r21,53 r39,53 r21,69 r39,69"),
    (7.8, "b27,15 b45,15 b27,33 b45,33 b27,51 b45,51 b27,69 b45,69"),
    (8.2, "b12,31 b30,31 b48,31 r12,49 r30,49 r48,49 g12,67 g30,67 g48,67"),
)
BAMBOO = (
    (28, "g31,26 g31,60"),
    (26, "g31,28 g18,60 g44,60"),
    (24, "g18,36 g42,36 g18,64 g42,64"),
    (24, "g13,36 g47,36 r30,50 g13,64 g47,64"),
    (24, "g13,36 g30,36 g47,36 g13,64 g30,64 g47,64"),
    (20, "r30,19 g13,43 g30,43 g47,43 g13,66 g30,66 g47,66"),
    (24, "g10,36 g23,36 g37,36 g50,36 g10,64 g23,64 g37,64 g50,64"),
    (16, "g13,31 r30,31 g47,31 g13,50 r30,50 g47,50 g13,69 r30,69 g47,69"),
)
# fmt: on


@cache
def _font() -> Any:
    return TTFont(paths.PACKAGE / "pictures" / "fonts" / "NotoSansCJKsc-Bold.otf")


def letter(text: str, x: float, baseline: float, size: float, colour: str) -> str:
    """One character, centred on `x`."""
    glyphs = _font().getGlyphSet()
    glyph, scale = glyphs[_font().getBestCmap()[ord(text)]], size / 1000
    pen = SVGPathPen(glyphs, ntos=lambda number: f"{round(number, 1):g}")
    glyph.draw(TransformPen(pen, (scale, 0, 0, -scale, x - glyph.width * scale / 2, baseline)))
    return shape(pen.getCommands(), colour)


def shape(path: str, colour: str) -> str:
    return f'<path d="{path}" fill="{colour}"/>'


def line(path: str, colour: str, width: float) -> str:
    style = f'fill="none" stroke="{colour}" stroke-width="{width:g}" stroke-linecap="round"'
    return f'<path d="{path}" {style}/>'


def disc(x: float, y: float, radius: float, colour: str) -> str:
    return f'<circle cx="{x:g}" cy="{y:g}" r="{radius:.3g}" fill="{colour}"/>'


def corner(text: object, colour: str = INK) -> str:
    return letter(str(text), 13 if text == "W" else 10, 19, 21, colour)


def _pips(places: str) -> list[tuple[int, int, str]]:
    pips = [(*place[1:].split(","), COLOURS[place[0]]) for place in places.split()]
    return [(int(x), int(y), colour) for x, y, colour in pips]


def dots(radius: float, places: str) -> str:
    rings = (1, 0.82, 0.7, 0.46, 0.34) if radius > 20 else (1, 0.58, 0.36)
    return "".join(
        disc(x, y, radius * ring, IVORY if step % 2 else GREEN if ring * radius > 15 else colour)
        for x, y, colour in _pips(places)
        for step, ring in enumerate(rings)
    )


def sticks(length: int, places: str) -> str:
    half = length // 2 - 2
    return "".join(
        line(f"M{x} {y - half}v{2 * half}", colour, 6.5)
        + line(f"M{x - 3.5} {y - half}h7m-7 {half}h7m-7 {half}h7", colour, 3.5)
        + line(f"M{x} {y - half + 1}v{2 * half - 2}", IVORY, 1)
        for x, y, colour in _pips(places)
    )


def bird() -> str:
    """The one of bamboo."""
    return (
        line("M25 52Q14 58 7 71", GREEN, 4.5)
        + line("M26 54Q20 62 17 74", RED, 4)
        + line("M24 49Q13 52 6 60", BLUE, 4)
        + line("M35 58v12m7-14v14M27 71h26", GOLD, 2.6)
        + shape("M19 52Q24 34 33 29C31 14 50 13 49 28Q56 46 43 57 30 63 19 52", GREEN)
        + shape("M48 21l10 4-10 4zM37 19q-6-9 1-12 5 4 4 11z", RED)
        + line("M39 38q2 12-12 13", IVORY, 2)
        + disc(42.5, 24.5, 2.2, IVORY)
    )


def blossom(colour: str) -> str:
    petals = ((43, 9), (50.5, 14.5), (47.5, 23), (38.5, 23), (35.5, 14.5))
    return "".join(disc(x, y, 5, colour) for x, y in petals) + disc(43, 17, 3.6, GOLD)


def sun() -> str:
    rays = "M43 5v24M31 17h24M34.5 8.5l17 17m0-17-17 17"
    return line(rays, GOLD, 2.4) + disc(43, 17, 8, IVORY) + disc(43, 17, 6.2, GOLD)


def cat() -> str:
    return (
        shape("M10 42 9 14l15 13h12l15-13-1 28q5 25-20 26Q5 67 10 42", "#d9741a")
        + disc(21, 43, 4.6, IVORY) + disc(39, 43, 4.6, IVORY)
        + line("M21 41v4m18-4v4M30 53q-1 8-7 5m7-5q1 8 7 5", INK, 2.2)
        + shape("M26 50h8l-4 5z", INK)
        + line("M16 52 3 50m13 6L4 60m40-8 13-2m-13 6 12 4", INK, 1.4)
    )  # fmt: skip


def rat() -> str:
    grey, pink = "#59626d", "#e58b9b"
    return (
        line("M49 52c14-16-2-22-10-24s-8-14 6-16", pink, 3)
        + line("M24 62l-4 6m22-6 3 6", pink, 3.4)
        + shape("M4 56q8-14 19-14c14-14 34-2 29 15q-2 7-14 7H22Q10 62 4 56", grey)
        + disc(22, 38, 8.5, grey) + disc(22, 38, 5, pink)
        + disc(14.5, 52, 2.1, IVORY) + disc(4.5, 56, 2.6, pink)
    )  # fmt: skip


def rooster() -> str:
    return (
        line("M38 46q-2-26 14-24M40 48q4-18 15-14", GREEN, 5)
        + line("M42 51q8-9 13-3", BLUE, 4.5)
        + line("M25 60v12h-6m15-12v12h-6", GOLD, 2.6)
        + disc(14, 15, 4, RED) + disc(20, 12, 4.4, RED)
        + disc(25, 17, 4, RED) + disc(12, 32, 4, RED)
        + shape("M11 26c0-13 16-12 16 0q1 15 19 15c1 29-42 30-34-4z", "#b4531a")
        + shape("M12 21l-9 4 9 4z", GOLD) + disc(17.5, 23, 2, IVORY)
        + line("M21 46q6 11 17 2", IVORY, 2)
    )  # fmt: skip


def centipede() -> str:
    body = ((29, 72), (34, 65), (36, 57), (33, 49), (28, 42), (24, 34), (25, 26))
    legs = "".join(f"M{x - 15} {y + 3}q15-8 30 0" for x, y in body)
    return (
        line(legs + "M28 14q-2-8-10-8m15 8q3-8 11-7", INK, 1.8)
        + "".join(disc(x, y, 5.8, "#8e2a14") for x, y in body)
        + disc(30, 18, 7.5, RED) + disc(27, 17, 1.7, IVORY) + disc(33, 17, 1.7, IVORY)
    )  # fmt: skip


def face(hat: str) -> str:
    return (
        disc(30, 54, 21, "#f2c692")
        + shape("M8 47q0-22 22-22t22 22q-22-9-44 0", hat) + disc(30, 22, 4.5, hat)
        + disc(22, 53, 2.6, INK) + disc(38, 53, 2.6, INK)
        + line("M22 63q8 7 16 0", RED, 2.6)
    )  # fmt: skip


def _suits() -> dict[str, str]:
    wan = letter("萬", 30, 72, 39, RED)
    characters = [letter(number, 36, 32, 30, INK) + wan for number in "一二三四五六七八九"]
    suits = {
        "m": characters,
        "p": [dots(*pips) for pips in DOTS],
        "s": [bird(), *(sticks(*pips) for pips in BAMBOO)],
    }
    return {
        f"{number}{suit}": art + corner(number)
        for suit, arts in suits.items()
        for number, art in enumerate(arts, 1)
    }


def _honours() -> dict[str, str]:
    winds = zip("1234", "東南西北", "ESWN", strict=True)
    return {
        **{f"{n}z": letter(wind, 30, 68, 49, BLUE) + corner(mark) for n, wind, mark in winds},
        "5z": line("M11 13h38v54H11z", BLUE, 4.5) + line("M18 20h24v40H18z", BLUE, 1.6),
        "6z": letter("發", 30, 59, 52, GREEN),
        "7z": letter("中", 30, 61, 56, RED),
        "j": line("M5 6h50v68H5z", GOLD, 3) + letter("飛", 30, 57, 45, "#7a2494"),
    }


def _bonus() -> dict[str, str]:
    art = dict(zip(ANIMALS, (cat(), rat(), rooster(), centipede()), strict=True))
    for n, hat in enumerate((RED, GREEN, BLUE, INK)):
        flower, season = (
            letter("梅蘭菊竹"[n], 30, 71, 42, RED),
            letter("春夏秋冬"[n], 30, 71, 42, BLUE),
        )
        art[FLOWERS[n]] = flower + blossom(PETALS[n]) + corner(n + 1, RED)
        art[SEASONS[n]] = season + sun() + corner(n + 1, BLUE)
        art[FACES[n]] = face(hat) + corner(n + 1)
    return art


def sprite() -> str:
    faces = _suits() | _honours() | _bonus()
    symbols = [
        f'<symbol id="t{code}" viewBox="0 0 60 80">{art}</symbol>' for code, art in faces.items()
    ]
    opening = f'<svg xmlns="http://www.w3.org/2000/svg"><desc>{CREDIT}</desc>'
    return "\n".join([opening, *symbols, "</svg>\n"])


if __name__ == "__main__":
    SPRITE.write_text(sprite(), encoding="utf-8")
