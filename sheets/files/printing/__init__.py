"""Sheets on paper. Each game lays them out in `templates/GAME/printing/`."""
