"""An evening of Malaysian four-player mahjong with dealer double, and who owes what after it."""

from dataclasses import dataclass
from itertools import permutations

PEOPLE = ("Ali", "Mei Ling", "Raj", "Siti", "Devi", "Wong")
PAIRS = ("Animal pair", "Own flowers")


@dataclass(frozen=True)
class Hand:
    seats: tuple[str, ...]
    dealer: str
    winner: str | None
    discarder: str | None
    tai: int
    # Who showed a pair during the hand, and which.
    bonus: tuple[str, str] | None

    @property
    def square(self):
        return f"{self.tai} tai " + (f"from {self.discarder}" if self.discarder else "self-drawn")

    @property
    def words(self):
        return f"{self.winner} · {self.square}" if self.winner else "Draw"

    @property
    def bonus_words(self):
        return self.bonus and " · ".join(self.bonus)

    def entries(self):
        """Each as its words and what it paid to whom."""
        if self.bonus:
            yield self.bonus_words, self._paid_to(self.bonus[0], lambda _payer: 2)
        yield self.words, self._paid_to(self.winner, self._share)

    def _share(self, payer):
        if not self.winner:
            return 0
        doubles = (self.discarder in (None, payer)) + (self.dealer in (payer, self.winner))
        return 2 ** (self.tai - 1 + doubles)

    def _paid_to(self, payee, share):
        paid = {payer: -share(payer) for payer in self.seats if payer != payee}
        return paid | ({payee: -sum(paid.values())} if payee else {})


class Evening:
    """No two of its hands, bonuses or seatings read alike, so a person can tell which is which."""

    def __init__(self, rng):
        self.rng = rng
        self.seats = PEOPLE[:4]
        self.dealers_chair = 0
        self.hands = []
        # When each hand, bonus and seating happened, by its words.
        self.times = {f"seated {', '.join(self.seats)}": 0}

    def play_hand(self):
        rng, seats = self.rng, self.seats
        pairs = [(who, pair) for who in seats for pair in PAIRS]
        pairs = [pair for pair in pairs if " · ".join(pair) not in self.times]
        bonus = rng.choice(pairs) if pairs and rng.random() < 0.35 else None
        ways = [*permutations(seats, 2), *((who, None) for who in seats), *[(None, None)] * 2]
        hands = [
            Hand(seats, seats[self.dealers_chair], winner, discarder, tai, bonus)
            for winner, discarder in ways
            for tai in (1, 2, 3)
        ]
        hand = rng.choice([hand for hand in hands if hand.words not in self.times])
        for words, _paid in hand.entries():
            self.times[words] = len(self.times)
        if hand.winner not in (None, hand.dealer):
            self.dealers_chair = (self.dealers_chair + 1) % len(seats)
        self.hands.append(hand)
        return hand

    def replace_someone(self):
        seatings = [
            (*self.seats[:chair], newcomer, *self.seats[chair + 1 :])
            for chair in range(len(self.seats))
            for newcomer in PEOPLE
            if newcomer not in self.seats
        ]
        fresh = [seats for seats in seatings if f"seated {', '.join(seats)}" not in self.times]
        self.seats = self.rng.choice(fresh)
        self.times[f"seated {', '.join(self.seats)}"] = len(self.times)
        return self.seats
