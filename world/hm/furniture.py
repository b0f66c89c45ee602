"""What HM's GM has at the table."""

from types import SimpleNamespace

from campaigns.registry import Furniture
from rules.hm.exchanges import pools
from world.hm import former_foes, labels, recap
from world.hm.regions import OwnContest, Party, WholeContest
from world.hm.sessions import on_session_started

FURNITURE = Furniture(
    regions=[Party(), WholeContest(), OwnContest()],
    wording=["hm/events/contests.html"],
    reactions={"session_started": on_session_started},
    places={
        "above-party": "hm/contest/above_party.html",
        "above-sheet": "hm/contest/above_sheet.html",
        "party-more": "hm/party/more.html",
    },
    revelations={"foe_added"},
    deletables=former_foes.DELETABLES,
    recap=recap.SECTIONS,
    template_helpers={"hm_contests": SimpleNamespace(STRUGGLES=labels.STRUGGLES, pools=pools)},
)
