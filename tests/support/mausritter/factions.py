from sheets.mausritter.gm.factions.models import Faction


def add_faction(table, name, resources, *goals):
    """Each goal is its name, the marks that it needs, and those that it has."""
    faction = Faction.objects.create(campaign=table.campaign, name=name, resources=resources)
    for goal, needed, marked in goals:
        faction.goals.create(name=goal, needed=needed, marked=marked)
    return faction
