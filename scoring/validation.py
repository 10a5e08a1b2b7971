"""Pydantic checks the data; this says what it found in the players' words."""

import re
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError

from scoring.errors import RuleError
from scoring.words import Phrase, _


class Record(BaseModel):
    """Immutable, and refuses keys that it does not declare."""

    model_config = ConfigDict(frozen=True, extra="forbid")


Model = TypeVar("Model", bound=BaseModel)

_CAUSES = {
    "missing": _("This is missing."),
    "extra_forbidden": _("There is no such key."),
    "int_type": _("This must be a whole number."),
    "int_parsing": _("This must be a whole number."),
    "bool_type": _("This must be true or false."),
    "string_type": _("This must be text."),
    "tuple_type": _("This must be a list."),
    "list_type": _("This must be a list."),
    "dict_type": _("This must be an object with keys."),
    "model_type": _("This must be an object with keys."),
    "greater_than_equal": _("This must be at least {ge}."),
    "less_than_equal": _("This must be at most {le}."),
    "too_short": _("This needs at least {min_length} items."),
    "too_long": _("This can hold at most {max_length} items."),
    "string_too_long": _("This can be at most {max_length} characters long."),
    "literal_error": _("This must be one of: {expected}."),
}
_OTHERWISE = _("This value is not valid here.")


def validate(model: type[Model], data: object) -> Model:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        first = error.errors(include_url=False)[0]
        field = ".".join(str(part)[:40] for part in first["loc"])
        if _is_quoted(first["type"], first["input"]):
            cause = _("Write {value} without quotation marks.", value=first["input"])
            raise RuleError(cause, field) from None
        raise _refusal(first["type"], first.get("ctx", {}), field) from None


def _is_quoted(kind: str, given: object) -> bool:
    """Whether it is the right kind of value, but written as text."""
    pattern = {"int_type": r"-?[0-9]{1,20}", "bool_type": "true|false"}.get(kind)
    return bool(pattern and isinstance(given, str) and re.fullmatch(pattern, given))


def _refusal(kind: str, context: dict[str, Any], field: str) -> RuleError:
    own = context.get("error")
    if isinstance(own, RuleError):
        return RuleError(own.cause, own.field or field)
    if kind == "literal_error":
        context = {"expected": context["expected"].replace(" or ", ", ")}
    return RuleError(Phrase(_CAUSES.get(kind, _OTHERWISE).message, context), field)
