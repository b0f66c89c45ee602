"""Characters in a list, with what their game says of each."""

from collections import defaultdict

from django.db.models import QuerySet

from campaigns import registry
from campaigns.registry import Summary
from sheets.models import Character, with_pictures
from sheets.namesakes import tell_apart


def summarised(characters: QuerySet[Character]) -> list[tuple[Character, Summary]]:
    """Leaves out any that were deleted too long ago to bring back."""
    found = with_pictures(characters.select_related("owner"))
    listed = [each for each in found if not each.deleted_at or each.days_left]
    # A list says at which table each one is. Those with no table count as one company.
    tables = defaultdict(list)
    for each in listed:
        tables[None if each.campaign.solo else each.campaign_id].append(each)
    for company in tables.values():
        tell_apart(company)
    summaries: dict[int, Summary] = {}
    for key in {each.campaign.game for each in listed}:
        ids = [each.pk for each in listed if each.campaign.game == key]
        summaries.update(registry.games[key].summarise(ids))
    return [(each, summaries[each.pk]) for each in listed]
