"""Django's admin: site-wide presets, and a look at tables that cannot change a score."""

from django.contrib import admin
from django.utils.translation import gettext_lazy as _

from mejapop.admin import presets, tables

__all__ = ["presets", "tables"]

admin.site.site_header = admin.site.site_title = _("MejaPop admin")
admin.site.enable_nav_sidebar = False
