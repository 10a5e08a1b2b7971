"""Clears away what an import or an erasure left behind when its process was killed."""

import asyncio
import logging
from contextlib import closing

from django.db import Error, connection

from mejapop.files import long_imports
from mejapop.ledger import hidden
from mejapop.server import background

EVERY_SECONDS = 60
# A guess, for those who are told how long to wait.
DELETING_SECONDS = 10

logger = logging.getLogger(__name__)


async def keep_tidy() -> None:
    while True:
        try:
            if await asyncio.to_thread(_look):
                job = background.IMPORTS.submit(hidden.delete_abandoned, DELETING_SECONDS)
                await asyncio.shield(asyncio.wrap_future(job))
        except (Error, background.Busy, background.Failed) as error:
            logger.warning("Tidying up is put off: %r", error)
        await asyncio.sleep(EVERY_SECONDS)


def _look() -> bool:
    """Whether a hidden group has been abandoned."""
    with closing(connection):
        if long_imports.expired().exists():
            long_imports.expired().delete()
        return hidden.abandoned().exists()
