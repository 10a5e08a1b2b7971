"""Joining a group by a link or a code that was pasted."""

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from mejapop.sharing import links
from mejapop.web import access


class JoinForm(forms.Form):
    """A valid form has the `table` that the code opens, and its scoring or host `key`."""

    code = forms.Field(required=False)

    def clean_code(self) -> None:
        secrets = links.secrets_in(self.cleaned_data["code"] or "")
        table = access.tables_opened_by(secrets).first()
        if table is None:
            raise ValidationError(_why_not(secrets))
        self.table = table
        self.key = table.host_key if table.host_key in secrets else table.scoring_key

    @property
    def pasted(self) -> str:
        """To show again, cut to a sensible length."""
        return str(self["code"].value() or "")[: links.LONGEST_PASTE]


def _why_not(secrets: list[str]) -> str:
    if not secrets:
        return _("Paste the whole link, or all 22 characters of the code.")
    if links.is_watch_link(secrets):
        return _("That link is for watching. Ask a scorer for “Let another phone score” in Share.")
    return _(
        "That code opens no group here. It may have been replaced, or cut short. "
        "Ask the host to send it again."
    )
