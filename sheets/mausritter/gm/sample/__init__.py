"""A sample campaign, played through the door as any other is."""
