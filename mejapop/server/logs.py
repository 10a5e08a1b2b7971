"""Logs that can be shown to anyone."""

import logging
import re

# Whatever stands where a token would, and anything shaped like `new_secret()`.
SECRET = re.compile(
    r"(?<=/[st]/)[^/\s]+ | (?<![\w-])[\w-]{21}[AQgw](?![\w-])", re.ASCII | re.VERBOSE
)


class DiscreetFormatter(logging.Formatter):
    """Hides link tokens and keys, in tracebacks too."""

    def format(self, record: logging.LogRecord) -> str:
        return SECRET.sub("[hidden]", super().format(record))
