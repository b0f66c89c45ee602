"""What HM's GM has at the table."""

from types import SimpleNamespace

from campaigns.journal.sessions import SessionStarted
from campaigns.registry import Feature
from rules.hm.exchanges import pools
from sheets.hm.gm import former_foes, labels, recap
from sheets.hm.gm.regions import OwnContest, Party, WholeContest
from sheets.hm.gm.sessions import on_session_started

FEATURE = Feature(
    regions=[Party(), WholeContest(), OwnContest()],
    wording=["hm/events/contests.html"],
    reactions={SessionStarted: on_session_started},
    places={
        "above-party": "hm/contest/above_party.html",
        "above-sheet": "hm/contest/above_sheet.html",
        "party-more": "hm/party/more.html",
    },
    deletables=former_foes.DELETABLES,
    recap=recap.SECTIONS,
    template_helpers={"hm_contests": SimpleNamespace(STRUGGLES=labels.STRUGGLES, pools=pools)},
)
