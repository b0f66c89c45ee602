from typing import Any

from rules.hm.mouse import Mouse
from rules.hm.pools import Pool
from rules.hm.settings import Settings
from rules.outcomes import Refusal
from sheets.documents.views import SheetAction
from sheets.hm.store import SETTINGS, SHEETS


class MouseAction(SheetAction[Mouse]):
    sheets = SHEETS

    @property
    def settings(self) -> Settings:
        return SETTINGS.whole(self.state)


class AttemptAction(MouseAction):
    """Its dialog shows the dice that the choices so far would roll."""

    def pools(self, form: Any) -> list[tuple[str, Pool]]:
        """Each with the name of whoever rolls it."""
        raise NotImplementedError

    def form_options(self) -> dict[str, Any]:
        return {"mouse": self.sheet, "asked": self.request.GET}

    def context(self, form: Any) -> dict[str, Any]:
        try:
            form.narrow()
            forecast = {"pools": self.pools(form), "obstacle": ""}
        except Refusal as refusal:
            forecast = {"pools": [], "obstacle": str(refusal)}
        return super().context(form) | forecast
