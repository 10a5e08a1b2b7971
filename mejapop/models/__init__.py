from mejapop.models.presets import Preset
from mejapop.models.sessions import Attendance, Change, Event, Round, Session
from mejapop.models.settling import Repayment
from mejapop.models.tables import Player, Table

__all__ = [
    "Attendance",
    "Change",
    "Event",
    "Player",
    "Preset",
    "Repayment",
    "Round",
    "Session",
    "Table",
]
