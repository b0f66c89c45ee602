"""The GM's tools for Mausritter. Each package is a Django app with its own models."""
