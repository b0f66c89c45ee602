from rules.savage.mouse import Mouse
from sheets.documents.views import SheetAction
from sheets.savage.documents import MICE


class MouseAction(SheetAction[Mouse]):
    sheets = MICE
