"""Telling apart characters of one name: "Pip (Robin)", or "Pip (2)" if Robin plays both."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping
from operator import attrgetter
from unicodedata import normalize

from sheets.models import Character

_LONGEST_WHOSE = 24


def tell_apart(characters: Collection[Character]) -> None:
    """Give each its `mark` among these. Their owners should be loaded."""
    found = _marks(characters)
    for character in characters:
        character.mark = found.get(character.pk, "")


def label_of(character: Character) -> str:
    """For one that was loaded alone."""
    company = list(character.campaign.characters.select_related("owner"))
    tell_apart(company)
    return next(each.label for each in company if each == character)


def _marks(characters: Collection[Character]) -> dict[int, str]:
    """By id, for those who have a namesake."""
    by_id = {each.id: each for each in characters}
    namesakes: defaultdict[tuple[str, bool], dict[int, str]] = defaultdict(dict)
    for each in sorted(characters, key=attrgetter("id")):
        leader = by_id.get(each.leader_id or 0)
        whose = leader.name if leader else each.owner.name
        # The deleted are listed apart from the rest.
        gone = bool(each.deleted_at or (leader and leader.deleted_at))
        name = normalize("NFKC", each.name).casefold()
        namesakes[name, gone][each.id] = whose[:_LONGEST_WHOSE]
    return {pk: mark for group in namesakes.values() for pk, mark in _marked(group).items()}


def _marked(whose: Mapping[int, str]) -> dict[int, str]:
    """The player or leader where that differs, and a number by age where it does not."""
    if len(whose) == 1:
        return {}
    each_has, so_far = Counter(whose.values()), Counter[str]()
    found = {}
    for pk, name in whose.items():
        so_far[name] += 1
        parts = [name] if len(each_has) > 1 else []
        found[pk] = ", ".join([*parts, str(so_far[name])] if each_has[name] > 1 else parts)
    return found
