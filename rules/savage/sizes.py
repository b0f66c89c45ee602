"""What Size does. A mouse is Size 0."""

FEARSOME = 3


def to_hit(attacker: int, defender: int) -> int:
    difference = defender - attacker
    if difference >= 8:
        return 4
    if difference >= 4:
        return 2
    return -2 if difference <= -2 else 0


def fear(size: int) -> int | None:
    """The modifier to Guts at first sight, or None if no roll is called for."""
    return 2 - size if size >= FEARSOME else None
