"""For a plain form, which gets a whole page back and not a notice."""

from typing import Any, Self

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaigns.limits.refusals import NotNow
from campaigns.views.replies import REFUSED
from rules.outcomes import Refusal


class Attempt:
    """A refusal raised inside it is shown beside the field, so that nothing typed is lost."""

    def __init__(self, form: forms.Form, field: str | None = None) -> None:
        self.form, self.field = form, field
        self.refusal: Refusal | NotNow | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> bool:
        if not isinstance(error, Refusal | NotNow):
            return False
        self.refusal = error
        self.form.add_error(self.field, str(error))
        return True

    def page(self, request: HttpRequest, template: str, **context: Any) -> HttpResponse:
        context = {"form": self.form} | context
        faulty = any(each.errors for each in context.values() if isinstance(each, forms.Form))
        page = render(request, template, context, status=REFUSED if faulty else 200)
        return self.refusal.stamp(page) if isinstance(self.refusal, NotNow) else page
