"""For games that store each sheet, and each thing on their table, as one JSON document."""
