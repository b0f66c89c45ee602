import time

# Only a failing test waits this long.
PATIENCE = 60


def until(condition):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.05)
    return result


def logged_until(server, words):
    """All that the server logs, up to these words."""
    logged = []

    def said():
        logged.append(server.complaints())
        return words in "".join(logged)

    until(said)
    return "".join(logged)
