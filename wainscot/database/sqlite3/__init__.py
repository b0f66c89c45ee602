"""Django's SQLite backend, made to notice what happens to the file under a server."""
