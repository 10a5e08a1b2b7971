"""Where the files that are not Python lie, in a checkout and in an installed wheel."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent.parent
CHECKOUT = PACKAGE.parent
LOCALE = PACKAGE / "locale"
STATIC_SOURCES = CHECKOUT / "static"

# Only a wheel has this folder.
BUILT = PACKAGE / "built"
INSTALLED = BUILT.is_dir()
TEMPLATES = (BUILT if INSTALLED else CHECKOUT) / "templates"
