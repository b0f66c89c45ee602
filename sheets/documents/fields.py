"""Form fields whose limits are those of a document."""

from typing import Any

from campaigns.fields import NameField
from rules.documents import LINE_LENGTH


class LineField(NameField):
    """`suggestions` is the id of a datalist."""

    def __init__(self, *, required: bool = False, suggestions: str = "", **kwargs: Any) -> None:
        super().__init__(max_length=LINE_LENGTH, required=required, **kwargs)
        if suggestions:
            self.widget.attrs["list"] = suggestions
