"""Characters from other Mausritter tools: a reader for each, and what they share."""
