"""Several processes that serve one port. Each has a line to the process that started it.

A worker says on its line that it is ready, and either side takes the line's end as the other's.
So even `kill -9` leaves no orphan, as it would with uvicorn's own workers.
"""
