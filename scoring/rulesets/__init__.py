"""The games. A new one needs its module and a line here."""

from scoring.errors import RuleError
from scoring.ruleset import Ruleset
from scoring.rulesets.hong_kong import HongKong
from scoring.rulesets.malaysia_3p import Malaysia3p
from scoring.rulesets.malaysia_4p import Malaysia4p
from scoring.rulesets.pao_ma import PaoMa
from scoring.rulesets.score_pad import ScorePad
from scoring.rulesets.zung_jung import ZungJung
from scoring.validation import validate
from scoring.words import _

_GAMES: tuple[type[Ruleset], ...] = (Malaysia4p, Malaysia3p, PaoMa, ZungJung, HongKong, ScorePad)
RULESETS = {game.code: game for game in _GAMES}
_STANDARD = {code: validate(game, {}) for code, game in RULESETS.items()}


def read_game(ruleset: object, rules: object = None) -> Ruleset:
    """A game under these house rules. A missing rule takes its default."""
    if not isinstance(ruleset, str) or ruleset not in RULESETS:
        raise RuleError(
            _("This must be one of: {expected}.", expected=", ".join(RULESETS)), "ruleset"
        )
    return _STANDARD[ruleset] if rules in (None, {}) else validate(RULESETS[ruleset], rules)
