"""Plays through the site's HTTP interface, as the board's own script does."""

import re
import secrets

import httpx

NAMES = ("Ali", "Mei Ling", "Raj", "陳大文")
CSRF = "t" * 32


def request_fields(seen, key=None, **fields):
    return {"key": key or secrets.token_hex(16), "seen": seen, **fields}


def win_fields(winner, discarder, value, **more):
    source = "self" if discarder is None else discarder
    return {"action": "log", "type": "win", "winner": winner, "cell": f"{source}:{value}", **more}


def bonus_fields(player, kind, **more):
    return {"action": "log", "type": "instant", "cell": f"{kind}:{player}", **more}


def version_in(html):
    return int(re.search(r'data-version="(\d+)"', html)[1])


def totals_in(html):
    return [int(total) for total in re.search(r'data-totals="([^"]*)"', html)[1].split(",")]


class Scorer:
    """One phone. `path` is its session's watch link, and `version` the last that it saw."""

    def __init__(self, url, **client_options):
        headers = {"X-CSRFToken": CSRF, "Origin": url, **client_options.pop("headers", {})}
        self.http = httpx.Client(
            base_url=url,
            headers=headers,
            cookies={"csrftoken": CSRF},
            trust_env=False,
            # Loading the trusted certificates takes longer than ten requests.
            **{"timeout": 30, "verify": False, **client_options},
        )
        self.path = None
        self.version = 0

    def __enter__(self):
        return self

    def __exit__(self, *_error):
        self.http.close()

    def start(self, names=NAMES, game="malaysia_4p", **fields):
        seats = {f"seat{number}": name for number, name in enumerate(names, 1)}
        response = self.http.post("/new", data={"game": game, **seats, **fields})
        assert response.status_code in (302, 303), response.text
        self.path, self.version = httpx.URL(response.headers["Location"]).path, 0
        return self

    def join(self, other):
        """Score the same session as another phone."""
        self.http.cookies.set("mejapop_keys", other.http.cookies["mejapop_keys"])
        self.path, self.version = other.path, other.version
        return self

    def send(self, fields, to="save", key=None):
        data = request_fields(self.version, key) | fields
        response = self.http.post(self.path + to, data=data, headers={"HX-Request": "true"})
        if to == "save" and response.status_code == 200:
            self.version = version_in(response.text)
        return response

    def win(self, winner, discarder, value, **more):
        return self.send(win_fields(winner, discarder, value, **more)).raise_for_status()

    def bonus(self, player, kind, **more):
        return self.send(bonus_fields(player, kind, **more)).raise_for_status()

    def totals(self):
        board = self.http.get(self.path).raise_for_status().text
        self.version = version_in(board)
        return totals_in(board)
