"""Form fields that read text and numbers as people type them."""

import re
from typing import Any, NamedTuple

from django import forms
from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator, MinValueValidator
from django.utils.translation import gettext_lazy as _

from campaigns.models import NAME_LENGTH
from rules.typed_text import plain_name

_NUMBER = re.compile(r"([+\-−]?)\s*([0-9]{1,3}(?:[, ][0-9]{3}){1,3}|[0-9]{1,12})")


class TextField(forms.CharField):
    default_error_messages = {
        "required": _("Write something here."),
        "max_length": _("Keep it to at most %(limit_value)s characters: it has %(show_value)s."),
    }

    def widget_attrs(self, widget: forms.Widget) -> dict[str, Any]:
        # No maxlength: a browser would silently cut pasted text short.
        return {"autocomplete": "off"}

    def to_python(self, value: Any) -> str:
        return (super().to_python(value) or "").replace("\r\n", "\n")


class NameField(TextField):
    default_error_messages = {"required": _("Give a name.")}

    def __init__(self, *, max_length: int = NAME_LENGTH, **kwargs: Any) -> None:
        super().__init__(max_length=max_length, **kwargs)

    def to_python(self, value: Any) -> str:
        return plain_name(super().to_python(value))


class Amount(NamedTuple):
    """A number to set, or one to add if it was written with a sign."""

    number: int
    signed: bool

    def applied_to(self, value: int) -> int:
        return value + self.number if self.signed else self.number


class AmountField(forms.Field):
    """Takes `12`, `1,200`, `+5` or `-3`."""

    default_error_messages = {
        "required": _("Enter a number. Zero is fine."),
        "invalid": _("Enter a whole number, like 12 or 1,200."),
    }

    def widget_attrs(self, widget: forms.Widget) -> dict[str, Any]:
        return {"autocomplete": "off", "class": "number"}

    def to_python(self, value: Any) -> Any:
        # Django reads a hidden initial value, then hands it back to be compared.
        if isinstance(value, Amount):
            return value
        text = "" if value is None else " ".join(str(value).split())
        if not text:
            return None
        written = _NUMBER.fullmatch(text)
        if written is None:
            raise ValidationError(self.error_messages["invalid"], code="invalid")
        sign, digits = written.groups()
        number = int(re.sub("[, ]", "", digits))
        return Amount(number if sign in ("", "+") else -number, signed=bool(sign))

    def has_changed(self, initial: Any, data: Any) -> bool:
        try:
            return bool(self.to_python(initial) != self.to_python(data))
        except ValidationError:
            return True


class CountField(AmountField):
    """A plain whole number within limits."""

    def __init__(self, *, least: int = 0, most: int, **kwargs: Any) -> None:
        message = _("Enter a number from %(least)s to %(most)s.")
        limits = message % {"least": f"{least:,}", "most": f"{most:,}"}
        validators = [MinValueValidator(least, limits), MaxValueValidator(most, limits)]
        super().__init__(validators=validators, error_messages={"required": limits}, **kwargs)

    def widget_attrs(self, widget: forms.Widget) -> dict[str, Any]:
        return {**super().widget_attrs(widget), "inputmode": "numeric"}

    def to_python(self, value: Any) -> Any:
        amount = super().to_python(value)
        return None if amount is None else amount.number


class HiddenList(forms.HiddenInput):
    """One input for a whole list, so that an empty list is sent too. No value has a space."""

    def format_value(self, value: Any) -> str:
        return " ".join(map(str, value or ()))

    def value_from_datadict(self, data: Any, files: Any, name: str) -> list[str]:
        return str(data.get(name, "")).split()
