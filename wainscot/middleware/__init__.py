from collections.abc import Callable
from typing import TypeAlias

from django.http import HttpRequest, HttpResponse

Handler: TypeAlias = Callable[[HttpRequest], HttpResponse]
