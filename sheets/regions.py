"""What the sheet's region has in any game."""

from typing import Any

from campaigns.live.regions import Audience
from campaigns.models import Campaign
from sheets.models import Character


def sheet_context(campaign: Campaign, character: Character, audience: Audience) -> dict[str, Any]:
    controls = audience.controls
    return {
        "character": character,
        "controls": controls,
        "may_change": controls and not campaign.archived,
        "private_notes": character.private_notes if controls else None,
    }
