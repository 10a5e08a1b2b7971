"""Sends the set-up form through Django's test client."""

SEATS = {"seat1": "Ali", "seat2": "Mei Ling", "seat3": "Raj", "seat4": "陳大文"}


def start(phone, **fields):
    return phone.post("/new", {"game": "malaysia_4p", **SEATS, **fields})
