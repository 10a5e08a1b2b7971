"""The tiles. A tile is a small integer, and a set of tiles is a mask with one bit for each.

There are three suits (characters, dots and bamboo), numbered 1 to 9, and seven honours: four winds
and three dragons. Each has four copies. The 1s and 9s are terminals, and with the honours they are
orphans. Bonus tiles (flowers, seasons, animals and faces) are laid aside when drawn, and join no
set. A fei is a joker, which stands for any tile.
"""

from collections.abc import Iterable

from scoring.words import Phrase, _

Tile = int

CHARACTERS, DOTS, BAMBOO = range(9), range(9, 18), range(18, 27)
EAST, SOUTH, WEST, NORTH, WHITE, GREEN, RED = HONOUR_TILES = range(27, 34)
ALL_TILES = tuple(range(34))
FEI = 34
NO_TILE = 35
COPIES = 4
MOST_FEI = 16

SEATS = {"E": EAST, "S": SOUTH, "W": WEST, "N": NORTH}
CODES = (*(f"{tile % 9 + 1}{'mpsz'[tile // 9]}" for tile in ALL_TILES), "j")


def mask(tiles: Iterable[Tile]) -> int:
    bits = 0
    for tile in tiles:
        bits |= 1 << tile
    return bits


def numbered(*numbers: int) -> int:
    """The tiles of every suit that show one of these numbers."""
    return mask(suit[number - 1] for suit in (CHARACTERS, DOTS, BAMBOO) for number in numbers)


SUITS = (mask(CHARACTERS), mask(DOTS), mask(BAMBOO))
WINDS = mask(SEATS.values())
DRAGONS = mask((WHITE, GREEN, RED))
HONOURS = WINDS | DRAGONS
SUITED = sum(SUITS)
TERMINALS = numbered(1, 9)
ORPHANS = TERMINALS | HONOURS
GREENS = numbered(2, 3, 4, 6, 8) & mask(BAMBOO) | 1 << GREEN

# Bonus tiles are known by their codes. Flowers and seasons are in seat order.
FLOWERS = ("F1", "F2", "F3", "F4")
SEASONS = ("S1", "S2", "S3", "S4")
ANIMALS = ("cat", "rat", "rooster", "centipede")
FACES = ("face1", "face2", "face3", "face4")
LAID_FEI = tuple(f"fei{number}" for number in range(1, MOST_FEI + 1))

NAMES: tuple[Phrase, ...] = (
    *(_("{number} of characters", number=number) for number in range(1, 10)),
    *(_("{number} of dots", number=number) for number in range(1, 10)),
    *(_("{number} of bamboo", number=number) for number in range(1, 10)),
    _("East wind"),
    _("South wind"),
    _("West wind"),
    _("North wind"),
    _("White dragon"),
    _("Green dragon"),
    _("Red dragon"),
    _("Fei"),
)

BONUS_NAMES: dict[str, Phrase] = {
    **{code: _("Flower {number}", number=code[-1]) for code in FLOWERS},
    **{code: _("Season {number}", number=code[-1]) for code in SEASONS},
    "cat": _("Cat"),
    "rat": _("Rat"),
    "rooster": _("Rooster"),
    "centipede": _("Centipede"),
    **{code: _("Face {number}", number=code[-1]) for code in FACES},
    **dict.fromkeys(LAID_FEI, _("Fei laid down")),
}
