"""HM's sheet: making a mouse, rolling for it and keeping it up."""
