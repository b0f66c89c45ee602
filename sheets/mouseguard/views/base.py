from rules.mouseguard.guard import Guard
from sheets.documents.views import SheetAction
from sheets.mouseguard.store import SHEETS


class GuardAction(SheetAction[Guard]):
    sheets = SHEETS
