"""Who has really had a chair in a session."""

from mejapop.models import Attendance
from scoring.sheet import ScoreSheet


def mark_seated(session_id: int, old: ScoreSheet, new: ScoreSheet) -> None:
    """Someone whose seat is undone keeps their row, as Redo and the change log still name them."""
    before, after = set(old.seated()), set(new.seated())
    attending = Attendance.objects.filter(session_id=session_id)
    for players, seated in ((before - after, False), (after - before, True)):
        if players:
            attending.filter(index__in=players).update(seated=seated)
