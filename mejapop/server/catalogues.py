"""Compiles translations with Babel, so that only translators need gettext."""

import os
from pathlib import Path


def compile_stale(sources: Path, targets: Path) -> None:
    """Give each .po file under `sources` an up-to-date .mo file under `targets`."""
    for source in sources.glob("*/LC_MESSAGES/*.po"):
        target = targets / source.relative_to(sources).with_suffix(".mo")
        if not target.exists() or target.stat().st_mtime_ns <= source.stat().st_mtime_ns:
            _compile(source, target)


def _compile(source: Path, target: Path) -> None:
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    target.parent.mkdir(parents=True, exist_ok=True)
    draft = target.with_name(f"{os.getpid()}.mo")
    with source.open("rb") as po, draft.open("wb") as mo:
        write_mo(mo, read_po(po))
    draft.replace(target)
