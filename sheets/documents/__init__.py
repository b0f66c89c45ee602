"""For games that keep each sheet, and each thing on their table, as one document."""
