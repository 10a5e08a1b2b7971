from django.apps import AppConfig
from django.utils import translation

from scoring.words import translate_with


class MejaPopConfig(AppConfig):
    name = "mejapop"
    verbose_name = "MejaPop"

    def ready(self) -> None:
        translate_with(translation.gettext, translation.ngettext)
