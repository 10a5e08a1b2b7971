"""Site-wide presets, edited through the same form as set-up."""

from typing import TYPE_CHECKING, Any

from django import forms
from django.conf import settings
from django.contrib import admin
from django.db.models import Field, QuerySet
from django.http import HttpRequest
from django.utils import translation
from django.utils.functional import cached_property
from django.utils.translation import gettext_lazy as _

from mejapop.models import Preset
from mejapop.models.presets import next_order
from mejapop.setup.draft import SetupDraft
from mejapop.setup.game_form import GameForm, first_game, typed_game
from mejapop.text.money import Stake
from mejapop.text.names import clean_name, fold
from scoring.declarations import declarations
from scoring.ruleset import Ruleset

# Only the type stubs make these generic.
if TYPE_CHECKING:
    ModelForm = forms.ModelForm[Preset]
    ModelAdmin = admin.ModelAdmin[Preset]
else:
    ModelForm = forms.ModelForm
    ModelAdmin = admin.ModelAdmin


class PresetForm(ModelForm):
    name = forms.CharField(label=_("Name"))

    class Meta:
        model = Preset
        fields = ("name", "order", "hidden")

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        preset = self.instance
        self.initial["name"] = str(preset)
        if not preset.pk:
            self.initial["order"] = next_order()
        self.before = (preset.game, preset.stake) if preset.pk else (first_game(), Stake())
        typed = dict(self.data.items()) if self.is_bound else typed_game(*self.before)
        self.game_form = GameForm(typed)
        self.draft = (SetupDraft.sent_with if self.is_bound else SetupDraft.opening_with)(typed)

    @cached_property
    def changed_data(self) -> list[str]:
        """For the preset's History, which shows each of these in its reader's language."""
        changed = super().changed_data
        if not self.game_form.is_valid():
            return changed
        (old, old_stake), (new, new_stake) = self.before, self.game_form.chosen
        rules = _changed_rules(old, new) if old.code == new.code else ["game"]
        return [*changed, *rules, *(["base"] if old_stake != new_stake else [])]

    def clean_name(self) -> str:
        name = clean_name(self.cleaned_data["name"])
        if name in (str(self.instance), self.instance.name):
            return str(self.instance.name)
        others = Preset.objects.filter(table=None).exclude(pk=self.instance.pk or 0)
        if fold(name) in _names_in_any_language(list(others)):
            raise forms.ValidationError(_("Another preset has that name."))
        self.instance.translated = False
        return name

    def clean(self) -> None:
        super().clean()
        if not self.game_form.is_valid():
            raise forms.ValidationError(
                self.game_form.rules.errors or _("Check the game and the stake.")
            )
        for column, value in self.game_form.columns.items():
            setattr(self.instance, column, value)


def _changed_rules(old: Ruleset, new: Ruleset) -> list[str]:
    before, after = old.written(), new.written()
    return [r.about.label.message for r in declarations(type(new)) if before[r.key] != after[r.key]]


def _names_in_any_language(presets: list[Preset]) -> set[str]:
    names: set[str] = set()
    for language, _name in settings.LANGUAGES:
        with translation.override(language):
            names.update(fold(str(preset)) for preset in presets)
    return names


@admin.register(Preset)
class PresetAdmin(ModelAdmin):
    form = PresetForm
    list_display = ("title", "game_title", "rules_summary", "stake", "order", "hidden")
    list_editable = ("order", "hidden")
    list_filter = ("hidden",)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Preset]:
        return super().get_queryset(request).filter(table=None)

    def formfield_for_dbfield(
        self, db_field: "Field[Any, Any]", request: HttpRequest, **kwargs: Any
    ) -> forms.Field | None:
        """Django leaves the inputs in the list of presets without a name for screen readers."""
        field = super().formfield_for_dbfield(db_field, request, **kwargs)
        if field:
            field.widget.attrs["aria-label"] = field.label
        return field

    @admin.display(description=_("name"))
    def title(self, preset: Preset) -> str:
        return str(preset)

    @admin.display(description=_("game"), ordering="ruleset")
    def game_title(self, preset: Preset) -> str:
        return str(preset.game.title)

    @admin.display(description=_("house rules"))
    def rules_summary(self, preset: Preset) -> str:
        return str(preset.game.summary())

    @admin.display(description=_("stake"))
    def stake(self, preset: Preset) -> str:
        return preset.stake.label
