"""Mouse Guard's sheets, with the GM's tools in gm/. game.py lists every feature."""
