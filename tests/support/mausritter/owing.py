from sheets.mausritter.gm.clock.dues import outstanding


def listed(table):
    """The day's-end list."""
    return [(due.member.name, due.want, due.count) for due in outstanding(table.party)]
