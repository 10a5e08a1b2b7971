"""What the lists of payments send, and the form for any other payment."""

from typing import Any
from uuid import UUID, uuid4

from django import forms
from django.core.exceptions import ValidationError
from django.db.models import Max
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from mejapop.ledger.tables import players_at
from mejapop.models import Table
from mejapop.payments.accounts import Due, table_accounts
from mejapop.payments.currencies import Currency, read_cents
from scoring.settle import Debt


class TickForm(forms.Form):
    """`due` has the codes of the lines that the sender means, with spaces between."""

    key = forms.UUIDField()
    due = forms.CharField()


class KeysForm(forms.Form):
    key = forms.CharField()

    def clean_key(self) -> list[UUID]:
        return [forms.UUIDField().clean(key) for key in self.cleaned_data["key"].split()]


class PaymentForm(forms.Form):
    key = forms.UUIDField(widget=forms.HiddenInput)
    newest_seen = forms.IntegerField(widget=forms.HiddenInput, min_value=0)
    # The token of the session whose summary led here.
    session = forms.CharField(widget=forms.HiddenInput, required=False)
    payer = forms.TypedChoiceField(label=gettext_lazy("Who paid?"), coerce=int)
    payee = forms.TypedChoiceField(label=gettext_lazy("To whom?"), coerce=int)
    currency = forms.ChoiceField(label=gettext_lazy("Currency"), required=False)
    amount = forms.CharField(label=gettext_lazy("Amount"))

    def __init__(self, table: Table, data: dict[str, Any] | None = None, session: str = "") -> None:
        super().__init__(data, initial=None if data else fresh_keys(table) | {"session": session})
        self.currencies = list(table_accounts(table.pk))
        self.players = list(players_at(table).order_by("folded").values_list("pk", "name"))
        self._offer("payer", self.players, _("Choose who paid."))
        self._offer("payee", self.players, _("Choose who was paid."))
        self._offer(
            "currency", [(c.code, c.label) for c in self.currencies], _("Choose the currency.")
        )
        self.fields["amount"].error_messages["required"] = _("Enter an amount, such as 12.50.")

    def _offer(self, name: str, choices: list[tuple[Any, str]], refusal: str) -> None:
        field = self.fields[name]
        assert isinstance(field, forms.ChoiceField)
        field.choices = choices
        field.error_messages.update(required=refusal, invalid_choice=refusal)

    def clean_amount(self) -> int:
        cents, sign = read_cents(self.cleaned_data["amount"])
        self.paid_in = self._currency(sign)
        if self.paid_in.sign is None and cents % 100:
            raise ValidationError(_("Points are whole numbers."))
        return cents

    def clean(self) -> None:
        payer = self.cleaned_data.get("payer")
        if payer and payer == self.cleaned_data.get("payee"):
            self.add_error("payee", _("Choose two different players."))

    def _currency(self, typed: str) -> Currency:
        """The one that was chosen or typed, or the only one that the table has."""
        chosen = [c for c in self.currencies if c.code == self.cleaned_data.get("currency")]
        offered = chosen or self.currencies
        fitting = [c for c in offered if c.sign == typed] if typed else offered
        # "$" is how people type S$ and HK$.
        fitting = fitting or [c for c in offered if typed == "$" and (c.sign or "").endswith("$")]
        if len(fitting) == 1:
            return fitting[0]
        if fitting or not typed:
            raise ValidationError(_("Choose the currency."))
        message = _("The amount says %(typed)s, but this is counted in: %(known)s.")
        known = ", ".join(currency.label for currency in offered)
        raise ValidationError(message, params={"typed": typed, "known": known})

    @property
    def paid(self) -> Due:
        given = self.cleaned_data
        return Due(self.paid_in, Debt(given["payer"], given["payee"], given["amount"]))


def fresh_keys(table: Table) -> dict[str, Any]:
    newest = table.payments.aggregate(newest=Max("pk", default=0))["newest"]
    return {"key": uuid4(), "newest_seen": newest}
