"""A phone that has been out of touch, and the hands that it logged meanwhile."""

from mejapop.ledger.entries import Log
from mejapop.ledger.planning import Sender
from mejapop.ledger.saving import save
from mejapop.ledger.wording import event_list
from tests.ledger.shorthand import bonus, won
from tests.support.sessions import stored

PLAYERS = ("Ali", "Mei", "Raj", "Siti")
FIRST, SECOND, THIRD = won(1, 0, 1), won(2, None, 1), won(3, 2, 2)
WORDS = ["Mei · 1 tai from Ali", "Raj · 1 tai self-drawn", "Siti · 2 tai from Raj"]
PAIR = bonus(3, "animal_pair")


class Away:
    """A phone whose board stopped at the present version."""

    def __init__(self, session):
        self.session, self.seen, self.keys = session, stored(session).version, []

    def send(self, event, *labels, later=0, just_finished=False, **known):
        """Taps these answers, one to each question, and returns the lines of the last."""
        key, answers, lines = f"away-{len(self.keys)}", {}, []
        sender = Sender(key, self.seen, frozenset(self.keys), answers, later=later, **known)
        for label in labels:
            outcome = save(self.session.token, Log(event, just_finished), sender)
            assert outcome.waiting
            question = outcome.asked[-1]
            answers[question.key] = {str(c.label): c.code for c in question.choices}[label]
            lines = [str(line) for line in question.lines]
        assert not save(self.session.token, Log(event, just_finished), sender).waiting
        self.keys.append(key)
        return lines

    def choices(self, event, **known):
        sender = Sender("unanswered", self.seen, frozenset(self.keys), **known)
        question = save(self.session.token, Log(event), sender).asked[-1]
        return {str(choice.label): choice.detail for choice in question.choices}


def rounds(session):
    sheet = stored(session).sheet
    return [event_list(sheet, played.events) for played in sheet.rounds if played.entries]
