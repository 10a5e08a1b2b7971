"""What a scorer or the host can change about a group and its players."""

from collections.abc import Mapping
from typing import cast

from django import forms
from django.utils.translation import gettext_lazy as _

from mejapop.models import Player
from mejapop.text.fields import NameField


class GroupNameForm(forms.Form):
    name = NameField(label=_("Group name"), required=False)


class PlayerNameForm(forms.Form):
    name = NameField(label=_("Name"))


class MergeForm(forms.Form):
    """Says who a player really is, when one person was seated under two names."""

    into = forms.ModelChoiceField(
        Player.objects.none(),
        error_messages=dict.fromkeys(
            ["required", "invalid_choice"], _("Choose who this player really is.")
        ),
    )

    def __init__(self, player: Player, data: Mapping[str, object] | None = None) -> None:
        super().__init__(data)
        into = cast("forms.ModelChoiceField[Player]", self.fields["into"])
        into.queryset = player.table.players.exclude(pk=player.pk)


class EraseForm(forms.Form):
    confirm = forms.ChoiceField(
        choices=[("yes", "yes")],
        error_messages=dict.fromkeys(
            ["required", "invalid_choice"], _("Tick the box to confirm. Nothing was erased.")
        ),
    )
