"""However set-up is filled in, the session is what the screen showed and what was chosen."""

import random
from collections import defaultdict

import pytest

from scoring.declarations import declarations
from scoring.rulesets import RULESETS, read_game
from tests.setup.form import Form, assert_stored, terms_of
from tests.support.scorer import NAMES

CHIPS = ("Points", "0.10", "0.20", "0.50", "1")


class Host:
    """Taps at random, and keeps track of what has been chosen in the end."""

    def __init__(self, form, seed):
        self.form, self.chance, self.log = form, random.Random(seed), []
        self.game, self.names, self.dealer = "malaysia_4p", list(NAMES), 0
        self.base = self.currency = None
        self.presets, self.rules, self.scales = {}, defaultdict(dict), {}

    def wander(self, game):
        """Each step once or more, in any order. The last game chosen is `game`."""
        self.form.seat(self.names)
        self.pick_game(game)
        steps = [self.set_rules, self.pick_preset, self.pick_base] * 2
        steps += [self.visit_another_game, self.rename, self.pick_dealer]
        steps += [self.reload, self.go_back, self.change_language]
        self.chance.shuffle(steps)
        for step in steps:
            self.log.append(step.__name__)
            step()

    def go_straight(self, form):
        """The same choices, each made once."""
        form.seat(self.names)
        form.choose(f"Player {self.dealer + 1} deals first", str(RULESETS[self.game].title))
        if usual := self.presets.get(self.game):
            form.preset(str(usual.name))
        form.catch_up()
        if self.currency:
            form.choose("1")
            form.type("Currency sign", self.currency)
        if self.base or self.currency:
            self._choose_base(form, self.base or self._base_beneath())
        with form.house_rules():
            for rule in reversed(declarations(RULESETS[self.game])):
                if rule.key == "scale" and self.game in self.scales:
                    form.set_rule(rule, self.scales[self.game])
                if rule.key in self.rules[self.game]:
                    form.set_rule(rule, self.rules[self.game][rule.key])

    def pick_game(self, game):
        self._tap(self.form.control("radio", str(RULESETS[game].title)))
        self.game = game
        self.form.catch_up()

    def visit_another_game(self):
        game = self.game
        self.pick_game(self.chance.choice([other for other in RULESETS if other != game]))
        self.chance.choice([self.set_rules, self.pick_preset])()
        self.pick_game(game)

    def pick_preset(self):
        usual = self.presets[self.game] = self.chance.choice(RULESETS[self.game].presets)
        self._tap(self.form.control("group", "Presets").get_by_text(str(usual.name), exact=True))
        self.form.catch_up()

    def set_rules(self):
        plain = [
            r for r in declarations(RULESETS[self.game]) if r.kind not in ("table", "patterns")
        ]
        chosen, beneath = self.rules[self.game], self._rules_beneath()
        with self.form.house_rules():
            for rule in self.chance.sample(plain, min(3, len(plain))):
                if rule.about.only_with and not (beneath | chosen)[rule.about.only_with[0]]:
                    continue
                now = chosen.get(rule.key, beneath[rule.key])
                other = self.chance.choice([value for value in _answers(rule) if value != now])
                changes_mind = self.chance.random() < 0.25
                for value in (other, now) if changes_mind else (other,):
                    self._set_rule(rule, value, beneath)

    def pick_base(self):
        chip = self.chance.choice([*CHIPS, "0.30"])
        self._choose_base(self.form, chip)
        self.base = None if chip == self._base_beneath() else chip
        if chip != "Points" and self.chance.random() < 0.5:
            self.currency = "RM"
            self.form.type("Currency sign", self.currency)

    def rename(self):
        self.names[self.chance.randrange(3)] = "Siti"
        self.form.seat(self.names[:3])

    def pick_dealer(self):
        self.dealer = self.chance.randrange(3)
        self._tap(self.form.control("radio", f"Player {self.dealer + 1} deals first"))

    def reload(self):
        self.form.page.reload()
        self._finds_the_form_as_it_was()

    def go_back(self):
        self.form.control("link", "Back").tap()
        self.form.control("link", "Count a hand").wait_for()
        self.form.page.go_back()
        self._finds_the_form_as_it_was()

    def change_language(self):
        self.form.switch_language("ms")
        self.form.switch_language("en")
        self._finds_the_form_as_it_was()

    def _finds_the_form_as_it_was(self):
        self.form.catch_up()
        first = self.form.control("textbox", "Seat 1").input_value()
        game = self.form.lit("Game")
        assert (first, game) == (self.names[0], str(RULESETS[self.game].title)), self.log

    def _set_rule(self, rule, value, beneath):
        self.form.set_rule(rule, value)
        self.rules[self.game][rule.key] = value
        # Going back to what the preset says is no choice of one's own.
        if value == beneath[rule.key]:
            del self.rules[self.game][rule.key]
        if rule.key == "scale" and value != "custom":
            self.scales[self.game] = value
        if rule.key in ("scale", "instant_bonuses"):
            self.form.catch_up()

    def _tap(self, control):
        control.click(click_count=self.chance.choice([1, 1, 2]))

    def _rules_beneath(self):
        usual = self.presets.get(self.game, RULESETS[self.game].presets[0])
        return read_game(self.game, usual.rules).written()

    def _base_beneath(self):
        usual = self.presets.get(self.game)
        return usual.base if usual and usual.currency else "Points"

    @staticmethod
    def _choose_base(form, base):
        form.choose(base if base in CHIPS else "Other")
        if base not in CHIPS:
            form.type("Amount", base)


def _answers(rule):
    if rule.kind == "number":
        step = -1 if rule.default + 2 > rule.most else 1
        return [rule.default + step, rule.default + 2 * step]
    return list(rule.about.choices) or [True, False]


@pytest.mark.parametrize("game", [code for code in RULESETS if read_game(code).has_dealer])
def test_the_session_is_what_the_screen_showed_and_what_going_straight_gives(site, phone, game):
    host = Host(Form(phone(), f"{site.url}/new"), seed=game)
    host.wander(game)
    shown = host.form.on_screen()
    stored = host.form.start()
    assert_stored(stored, shown)

    straight = Form(phone(), f"{site.url}/new")
    host.go_straight(straight)
    assert terms_of(stored) == terms_of(straight.start()), host.log
