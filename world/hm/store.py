from rules.documents import Format
from rules.hm.contests import Contest
from sheets.documents.table import OnTheTable

CONTEST = OnTheTable("contest", Format(Contest), Contest())
