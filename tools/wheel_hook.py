"""The build hook that puts templates, static files and translations into a wheel."""

import shutil
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

APPS_WITH_STATIC_FILES = ["django.contrib.admin", "django_htmx"]
APPS_THEY_NEED = [f"django.contrib.{app}" for app in ("auth", "contenttypes", "staticfiles")]


class BuildHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self.scratch = Path(tempfile.mkdtemp())
        if version != "editable":
            sys.path.insert(0, self.root)
            _build(self.scratch)
            build_data["force_include"][str(self.scratch)] = "mejapop"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        shutil.rmtree(self.scratch)


def _build(package: Path) -> None:
    import django
    from django.conf import settings

    from mejapop.server import catalogues, paths, static

    settings.configure(
        INSTALLED_APPS=APPS_WITH_STATIC_FILES + APPS_THEY_NEED,
        STATIC_URL="/static/",
        STATICFILES_DIRS=[paths.STATIC_SOURCES],
    )
    django.setup()
    built = package / paths.BUILT.name
    static.collect(built / "static")
    shutil.copytree(paths.TEMPLATES, built / "templates")
    catalogues.compile_stale(paths.LOCALE, package / paths.LOCALE.name)
