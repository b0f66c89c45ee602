"""The highest id that each table has ever given.

No id may be given twice: Undo and Recently deleted put rows back under their old ones.
"""

from collections.abc import Mapping

from django.db.backends.base.base import BaseDatabaseWrapper

_SEQUENCES = """
    SELECT relname, pg_get_serial_sequence(quote_ident(relname), 'id') AS counter
    FROM pg_class JOIN pg_attribute ON attrelid = pg_class.oid
    WHERE attname = 'id' AND attidentity <> '' AND pg_table_is_visible(pg_class.oid)
"""


def read(database: BaseDatabaseWrapper) -> dict[str, int]:
    query = {
        "sqlite": "SELECT name, seq FROM sqlite_sequence",
        "postgresql": f"SELECT relname, pg_sequence_last_value(counter) FROM ({_SEQUENCES}) AS it",
    }
    with database.cursor() as cursor:
        cursor.execute(query[database.vendor])
        return {table: highest for table, highest in cursor.fetchall() if highest}


def raise_to(database: BaseDatabaseWrapper, counters: Mapping[str, int]) -> None:
    now, tables = read(database), database.introspection.table_names()
    with database.cursor() as cursor:
        for table, highest in counters.items():
            if table not in tables or highest <= now.get(table, 0):
                continue
            if database.vendor == "sqlite":
                cursor.execute("DELETE FROM sqlite_sequence WHERE name = %s", [table])
                cursor.execute("INSERT INTO sqlite_sequence VALUES (%s, %s)", [table, highest])
            else:
                query = f"SELECT setval(counter, %s) FROM ({_SEQUENCES}) AS it WHERE relname = %s"
                cursor.execute(query, [highest, table])
