"""Characters in a list, with what their game says of each."""

from collections.abc import Iterable

from campaigns import registry
from campaigns.registry import Summary
from sheets.models import Character


def summarised(characters: Iterable[Character]) -> list[tuple[Character, Summary]]:
    """Leaves out any that were deleted too long ago to bring back."""
    listed = [each for each in characters if each.deleted_at is None or each.days_left]
    summaries: dict[int, Summary] = {}
    for key in {each.campaign.game for each in listed}:
        ids = [each.pk for each in listed if each.campaign.game == key]
        summaries.update(registry.games[key].summarise(ids))
    return [(each, summaries[each.pk]) for each in listed]
