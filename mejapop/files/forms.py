"""The import page's form."""

from typing import Any, get_args

from django import forms
from django.conf import settings
from django.db.models import QuerySet
from django.template.defaultfilters import filesizeformat
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from mejapop.files.importing import IfDifferent
from mejapop.models import Table


class ImportForm(forms.Form):
    file = forms.FileField(allow_empty_file=True, error_messages={"required": _("Choose a file.")})
    table = forms.ModelChoiceField(
        Table.objects.none(),
        to_field_name="token",
        required=False,
        empty_label=_("Its own group"),
        error_messages={
            "invalid_choice": _("This phone cannot score for that group. Nothing was imported.")
        },
    )
    # The answer to the question that is asked if a session differs from its copy here.
    differing = forms.CharField(required=False)

    def __init__(self, tables: QuerySet[Table], *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.tables = tables.order_by("name", "pk")
        self.fields["table"].queryset = self.tables  # type: ignore[attr-defined]

    def clean_file(self) -> Any:
        file = self.cleaned_data["file"]
        if len(self.files.getlist("file")) > 1:
            raise forms.ValidationError(gettext("Choose one file at a time."))
        if file.size > settings.MAX_IMPORT_BYTES:
            raise forms.ValidationError(too_large())
        return file

    def clean_differing(self) -> str | None:
        answer: str = self.cleaned_data["differing"]
        return answer if answer in get_args(IfDifferent) else None


def too_large() -> str:
    return gettext(
        "That file is too large. The limit is %(size)s. "
        "Whoever runs the server can import it with “mejapop load”."
    ) % {"size": filesizeformat(settings.MAX_IMPORT_BYTES)}
