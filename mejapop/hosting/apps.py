from django.apps import AppConfig, apps
from django.db.models.signals import pre_migrate

from mejapop.hosting import backups, catalogues, layout


class HostingConfig(AppConfig):
    name = "mejapop.hosting"

    def ready(self) -> None:
        if not layout.INSTALLED:
            catalogues.compile_stale(layout.LOCALE, layout.LOCALE)
        pre_migrate.connect(backups.before_upgrade, sender=apps.get_app_config("mejapop"))
