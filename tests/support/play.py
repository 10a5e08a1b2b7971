"""Varied, legal play for any game, from a seeded random source."""

from scoring import RuleError
from scoring.corrections import SheetEditor
from scoring.events import read_event
from scoring.referee import score_event

HOUSE_RULES = {
    "malaysia_4p": [
        {},
        {"discard": "shooter", "shooter_pays_kong": True, "dealer_double": True},
        {"scale": "three_six", "limit": 8, "multiple_winners": True, "limit_hand": "double"},
    ],
    "malaysia_3p": [{}, {"kong": 20, "losers_compare": 10, "burst": "above_limit"}],
    "pao_ma": [
        {},
        {"horses_on_discard": True, "kongs_on_draw": "cancelled", "multiple_winners": True},
    ],
    "zung_jung": [{}, {"minimum": 5, "deal": "stays_on_win"}],
    "hong_kong": [{}, {"discard": "shared", "limit": 13, "dealer_double": True}],
    "score_pad": [{}, {"show_dealer": True}],
}
GAMES = [(code, rules) for code, choices in HOUSE_RULES.items() for rules in choices]


def result(rng, game, deal, names):
    """A win, draw or false win, or a round on the score pad."""
    return _legal(lambda: _result(rng, game, deal.seats), game, deal, names)


def instant(rng, game, deal, names):
    """A bonus, kong or other payment."""
    return _legal(lambda: _instant(rng, game, deal.seats), game, deal, names)


def _legal(make, game, deal, names):
    for _attempt in range(100):
        try:
            event = read_event(make())
            score_event(game, event, deal, names)
        except RuleError:
            continue
        return event
    raise AssertionError("No legal event came up.")


def _result(rng, game, seats):
    roll, (player, other) = rng.random(), rng.sample(seats, 2)
    if roll < 0.03:
        return {"type": "false_win", "player": player}
    if roll < 0.15:
        return {"type": "draw"} | _options(rng, game, "draw", "", seats)
    if not game.has_wins:
        return _figures(rng, game, seats)
    discarder = other if rng.random() < 0.65 else None
    values = game.values() if discarder is None else game.discard_values()
    value = values[min(int(rng.expovariate(0.4)), len(values) - 1)]
    win = {"type": "win", "winner": player, "discarder": discarder, game.value_key: value}
    return win | _options(rng, game, "win", "self" if discarder is None else "discard", seats)


def _instant(rng, game, seats):
    player = rng.choice(seats)
    if not game.instants() or rng.random() < 0.1:
        return _figures(rng, game, seats)
    row = rng.choice(game.instants())
    event = {"type": row.type, "player": player, "kind": rng.choice([row.kind, *row.covers])}
    return event | _options(rng, game, row.type, event["kind"], seats)


def _figures(rng, game, seats):
    last, *others = rng.sample(seats, rng.randint(2, len(seats)))
    points = {str(player): rng.randint(-30, 10) for player in others}
    return {"type": game.pad_type, "points": points | {str(last): -sum(points.values())}}


def _options(rng, game, kind, row, seats):
    answers = {
        "flag": lambda _option: True,
        "player": lambda option: rng.choice([*seats, *option.others]),
        "counts": lambda option: {str(rng.choice(seats)): rng.choice(option.numbers)},
        "also": lambda _option: [{"winner": rng.choice(seats), game.value_key: game.values()[0]}],
    }
    return {
        option.key: answers[option.widget](option)
        for option in game.options[kind]
        if option.applies(row) and (option.required or rng.random() < 0.12)
    }


def played(rng, sheet, rounds):
    """The sheet after this many more rounds."""
    for _round in range(rounds):
        draft, at = SheetEditor(sheet), (rng, sheet.game, sheet.deal, sheet.players)
        while sheet.game.has_wins and rng.random() < (0.4 if sheet.game.instants() else 0.05):
            draft.add(sheet.played, instant(*at))
        draft.add(sheet.played, result(*at))
        sheet = draft.finish()
    return sheet
