from mejapop.models.imports import LongImport
from mejapop.models.payments import Payment
from mejapop.models.presets import Preset
from mejapop.models.sessions import Attendance, Change, Event, Round, Session
from mejapop.models.tables import Player, Table

__all__ = [
    "Attendance",
    "Change",
    "Event",
    "LongImport",
    "Payment",
    "Player",
    "Preset",
    "Round",
    "Session",
    "Table",
]
