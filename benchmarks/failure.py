class Failure(Exception):
    """Something did not work, so there is no honest time to give for it."""
