from django.apps import AppConfig, apps
from django.db.models.signals import pre_migrate

from mejapop.server import backups, catalogues, paths


class ServerConfig(AppConfig):
    name = "mejapop.server"

    def ready(self) -> None:
        if not paths.INSTALLED:
            catalogues.compile_stale(paths.LOCALE, paths.LOCALE)
        pre_migrate.connect(backups.before_upgrade, sender=apps.get_app_config("mejapop"))
