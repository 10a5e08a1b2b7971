"""Draws static/entry/bonuses.svg. Run `python -m tools.bonus_pictures` after changing a tile.

It has a row of tiles for each kind of kong and bonus, in the order that static/entry/entry.css
counts on. A board loads it at once, to have it when the signal goes, so it must stay tiny: it
holds only these few tiles, and leaves their lettering to the phone's fonts.
"""

from mejapop.server import paths
from tools import tile_sprite as art

PICTURES = paths.STATIC_SOURCES / "entry" / "bonuses.svg"
WIDTH, ROW_HEIGHT, TILE_PITCH = 276, 90, 64
JADE = "#2f9470"
ROWS = {
    "discard": ["dots", "dots", "dots", "claimed"],
    "added": ["dots", "dots", "dots", "added"],
    "concealed": ["back", "dots", "dots", "back"],
    "animal_pair": ["cat", "rat"],
    "flower_pair": ["flower1", "season1"],
    "four_animals": ["cat", "rat", "rooster", "centipede"],
    "four_flowers": ["flower1", "flower2", "flower3", "flower4"],
}


def _blank(colour: str) -> str:
    edge = f'<rect y="6" width="60" height="80" rx="8" fill="{JADE}"/>'
    return edge + f'<rect width="60" height="80" rx="8" fill="{colour}" stroke="#a8a18c"/>'


def _use(name: str, x: int = 0, y: int = 0) -> str:
    return f'<use href="#{name}" x="{x}" y="{y}"/>'


def _lettered(character: str, number: int, colour: str) -> str:
    return (
        f'<text x="9" y="71" font-size="42" fill="{colour}">{character}</text>'
        f'<text x="5" y="22" font-size="22" fill="{colour}">{number}</text>'
    )


def _tiles() -> dict[str, str]:
    faces = {
        "dots": art.dots(22, "r30,40"),
        "cat": art.cat(),
        "rat": art.rat(),
        "rooster": art.rooster(),
        "centipede": art.centipede(),
        "season1": art.sun() + _lettered("春", 1, art.BLUE),
    }
    for number, (name, petals) in enumerate(zip("梅蘭菊竹", art.PETALS, strict=True), 1):
        faces[f"flower{number}"] = art.blossom(petals) + _lettered(name, number, art.RED)
    plus = art.disc(56, 15, 15, art.INK) + art.line("M48 15h16m-8-8v16", art.IVORY, 4)
    return {
        **{name: _blank(art.IVORY) + face for name, face in faces.items()},
        "back": _blank("#38a67f"),
        # A tile that was taken from another player is laid on its side.
        "claimed": f'<g transform="matrix(0 1 .95 0 0 25)">{_use("dots")}</g>',
        "added": _use("dots") + plus,
    }


def pictures() -> str:
    tiles = [f'<g id="{name}">{drawn}</g>' for name, drawn in _tiles().items()]
    rows = [
        "".join(
            _use(name, 1 + place * TILE_PITCH, 2 + row * ROW_HEIGHT)
            for place, name in enumerate(names)
        )
        for row, names in enumerate(ROWS.values())
    ]
    height = ROW_HEIGHT * len(rows)
    opening = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}"'
        f' viewBox="0 0 {WIDTH} {height}" font-family="sans-serif" font-weight="700">'
    )
    return "\n".join([opening, "<defs>", *tiles, "</defs>", *rows, "</svg>\n"])


if __name__ == "__main__":
    PICTURES.write_text(pictures(), encoding="utf-8")
