from rules.mazerats.adventurer import Adventurer
from sheets.documents.views import TableAction
from sheets.mazerats.stored import SHEETS


class GmAction(TableAction[Adventurer]):
    sheets = SHEETS
    gm_only = True
