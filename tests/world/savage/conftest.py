from tests.sheets.savage.conftest import player, table

__all__ = ["player", "table"]
