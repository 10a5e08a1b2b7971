"""Adding a file's saved house rules to a group."""

from itertools import count

from mejapop.files.reading import FiledPreset
from mejapop.models import Preset, Table
from mejapop.setup.presets import MOST_A_TABLE
from mejapop.text.names import NAME_LIMIT, characters, fold


def add_presets(table: Table, presets: list[FiledPreset], *, hosts: bool) -> int:
    """Other rules under a name that is taken become "Name (2)". Returns how many were left out."""
    if not presets:
        return 0
    held = {fold(preset.name): (preset.game, preset.stake) for preset in table.presets.all()}
    room = max(MOST_A_TABLE - len(held), 0) if hosts else 0
    new = []
    for name, game, stake in presets:
        names = (_numbered(name, number) for number in count(1))
        free = next(n for n in names if held.get(fold(n)) in (None, (game, stake)))
        if fold(free) not in held:
            held[fold(free)] = (game, stake)
            game_form = {"rules": game.written(), "base": stake.base, "currency": stake.currency}
            new.append(Preset(table=table, name=free, ruleset=game.code, **game_form))
    Preset.objects.bulk_create(new[:room])
    return len(new[room:])


def _numbered(name: str, number: int) -> str:
    suffix = f" ({number})" if number > 1 else ""
    return "".join(characters(name)[: NAME_LIMIT - len(suffix)]) + suffix
