from rules.hm.mouse import Mouse
from sheets.documents.views import TableAction
from sheets.hm.store import SHEETS


class GmAction(TableAction[Mouse]):
    sheets = SHEETS
    gm_only = True
