"""The GM's screen for Mausritter. Each part is a small app of its own."""
