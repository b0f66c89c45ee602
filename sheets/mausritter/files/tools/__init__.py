"""Characters from other Mausritter tools: a reader for each, and what they share.

A reader has a `NAME`, `recognises` and `read`. It turns loose JSON into a `ParsedCreature`, which
`converting` turns into one of our records.
"""
