"""Form fields that tidy what was typed or pasted, rather than refuse it."""

from django import forms

from mejapop.text.names import NAME_LIMIT, clean_name, clean_text


class NameField(forms.Field):
    """The name of a player or a group. Unless it is `required`, it may be empty."""

    def to_python(self, value: str | None) -> str:
        return clean_name(value or "") if self.required else clean_text(value or "", NAME_LIMIT)
