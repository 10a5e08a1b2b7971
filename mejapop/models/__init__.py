from mejapop.models.imports import LongImport
from mejapop.models.payments import Payment
from mejapop.models.presets import Preset
from mejapop.models.restoring import Marker, RestoreNotice
from mejapop.models.sessions import Attendance, Change, Event, Round, Session
from mejapop.models.tables import Player, Table

__all__ = [
    "Attendance",
    "Change",
    "Event",
    "LongImport",
    "Marker",
    "Payment",
    "Player",
    "Preset",
    "RestoreNotice",
    "Round",
    "Session",
    "Table",
]
