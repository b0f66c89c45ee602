"""Characters in a list, with what their game says of each."""

from django.db.models import QuerySet

from campaigns import registry
from campaigns.registry import Summary
from sheets.models import Character, with_pictures


def summarised(characters: QuerySet[Character]) -> list[tuple[Character, Summary]]:
    """Leaves out any that were deleted too long ago to bring back."""
    listed = [each for each in with_pictures(characters) if not each.deleted_at or each.days_left]
    summaries: dict[int, Summary] = {}
    for key in {each.campaign.game for each in listed}:
        ids = [each.pk for each in listed if each.campaign.game == key]
        summaries.update(registry.games[key].summarise(ids))
    return [(each, summaries[each.pk]) for each in listed]
