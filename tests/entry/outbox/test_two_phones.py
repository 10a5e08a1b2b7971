"""Two phones score one evening, losing the signal and handing over. The ledger must match it."""

import random
import re

import pytest
from playwright.sync_api import expect

from tests.entry.outbox.evening import PEOPLE, Evening
from tests.entry.outbox.offline import all_rounds
from tests.support.board import Table
from tests.support.scorer import Scorer
from tests.support.sites import wait_until

HANDS = 10
SEEDS = [4, 10]


class Person:
    """Holds one phone, remembers the evening, and answers from what the screen says."""

    def __init__(self, table, evening):
        self.table, self.page, self.evening = table, table.page, evening
        self.online = True
        self.answers = 0
        self.seats_shown = evening.seats
        self.waiting = self.page.locator(".waiting li[data-id]")

    def lose_signal(self):
        self.online = False
        self.page.context.set_offline(True)
        expect(self.page.get_by_text("These scores may be out of date.")).to_be_visible()

    def regain_signal(self):
        self.online = True
        self.page.context.set_offline(False)
        self.see_all_sent()

    def see_all_sent(self):
        held = self.waiting.filter(has=self.page.locator("form:visible")).first
        while wait_until(lambda: held.count() or not self.waiting.count(), "an answer") is not True:
            form = held.locator("form").element_handle()
            entered = held.locator(".grow").first.inner_text()
            if held.locator(".question").count():
                self.answer(held.locator(".question").last, _as_logged(entered))
            else:
                held.get_by_role("button", name="Take back").tap()
            form.wait_for_element_state("hidden")

    def catch_up(self, version):
        scores = self.page.locator("#scores")
        expect(scores).to_have_attribute("data-version", str(version), timeout=15_000)
        signature = scores.get_attribute("data-signature")
        expect(self.page.locator("#sheets")).to_have_attribute(
            "data-signature", signature, timeout=15_000
        )
        self.seats_shown = self.evening.seats

    def log(self, hand):
        if hand.bonus:
            self.table.tap("Instant bonus", "{1} for {0}".format(*hand.bonus))
            self.save(hand.bonus_words)
        if hand.winner:
            self.table.tap_chair(hand.winner)
        self.table.tap(hand.square if hand.winner else "Draw")
        self.save(hand.words)

    def save(self, words):
        sheet = self.page.locator("dialog[open]")
        question, save = sheet.locator(".question"), self.table.control("Save")
        wait_until(lambda: question.count() or save.is_enabled(), "the review")
        if question.count():
            self.answer(question, words)
        save.tap()
        expect(sheet).to_have_count(0)
        if self.online:
            self.see_all_sent()

    def change_seats(self, seats):
        board = self.page.url
        self.table.tap("More", "Change seats")
        for chair, name in enumerate(seats, 1):
            self.page.get_by_role("textbox", name=f"Seat {chair}").fill(name)
        self.table.tap("Save")
        self.page.wait_for_url(board)

    def answer(self, question, mine):
        """The truthful choice if it is offered, and otherwise the last one."""
        self.answers += 1
        times = self.evening.times
        lines = question.get_by_role("listitem").all_inner_texts()
        theirs = [re.search(r"ound (\d+): (.*)", line).groups() for line in lines]
        later = [(number, words) for number, words in theirs if times[words] > times[mine]]
        if any(words == mine for _number, words in theirs):
            wanted = "Drop mine"
        elif "seats of round" in question.inner_text():
            hand = next(hand for hand in self.evening.hands if hand.bonus_words == mine)
            wanted = ", ".join(hand.seats)
        elif not later:
            wanted = r"Save mine as round \d+(?!\d|, before)"
        elif later[0][1].startswith("seated"):
            wanted = f"round {later[0][0]}, before the seats changed"
        else:
            wanted = rf"before round {later[0][0]}\b"
        choice = question.locator("label").filter(has_text=re.compile(wanted))
        (choice.first if choice.count() else question.get_by_role("radio").last).tap()


def _as_logged(entered):
    """A waiting entry's words, as the change log would put them."""
    bonus = re.fullmatch("Instant bonus · (.*) for (.*)", entered)
    return f"{bonus[2]} · {bonus[1]}" if bonus else entered.replace(" wins", "")


def all_catch_up(people, server):
    server.totals()
    for person in people:
        if person.online:
            person.catch_up(server.version)


def play(rng, evening, people, server):
    scorer, other = people
    scorer.lose_signal()
    for _hand in range(HANDS):
        for person in people:
            if rng.random() < 0.25:
                person.lose_signal() if person.online else person.regain_signal()
                all_catch_up(people, server)
        if rng.random() < 0.35:
            scorer, other = other, scorer
        if evening.hands and rng.random() < 0.25 and (scorer.online or other.online):
            (scorer if scorer.online else other).change_seats(evening.replace_someone())
            all_catch_up(people, server)
        if scorer.seats_shown != evening.seats:
            scorer, other = other, scorer
        hand = evening.play_hand()
        scorer.log(hand)
        # Out of touch with each other, both may log it to be safe.
        apart = not (scorer.online and other.online) and other.seats_shown == evening.seats
        if apart and rng.random() < 0.3:
            other.log(hand)
        all_catch_up(people, server)
    for person in rng.sample(people, 2):
        person.regain_signal()


@pytest.mark.parametrize("seed", SEEDS)
def test_the_ledger_ends_as_the_evening_was_played(site, phone, seed):
    rng = random.Random(seed)
    evening = Evening(rng)
    with Scorer(site.url) as server:
        server.start(PEOPLE[:4], **{"rules-dealer_double": "true"})
        keys, link = server.http.cookies["mejapop_keys"], site.plain_url + server.path
        people = [Person(Table.open(phone(), link, keys), evening) for _phone in range(2)]
        play(rng, evening, people, server)
    page = people[0].page
    page.goto(f"{link}rounds/")
    assert all_rounds(page) == [(hand.dealer, [*hand.entries()]) for hand in evening.hands]
    assert sum(person.answers for person in people) > 2, "This seed's phones hardly clash."
