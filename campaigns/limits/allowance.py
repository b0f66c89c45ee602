from collections import OrderedDict

MOST_REMEMBERED = 10_000


class Allowance:
    """Each name may have `most` at once, and earns them back evenly over `seconds`."""

    def __init__(self, most: int, seconds: int) -> None:
        self.most = most
        self._seconds = seconds
        self._each = seconds / most
        self._whole_at: OrderedDict[str, float] = OrderedDict()

    def wait(self, name: str, now: float) -> float:
        """Seconds until there is one to take."""
        owed = self._whole_at.get(name, now) - now
        # Rounded, or a sum of fractions could cost the last one.
        return max(0, round(owed + self._each - self._seconds, 3))

    def take(self, name: str, now: float) -> None:
        self._whole_at[name] = max(self._whole_at.pop(name, now), now) + self._each
        if len(self._whole_at) > MOST_REMEMBERED:
            self._whole_at.popitem(last=False)

    def give_back(self, name: str) -> None:
        if name in self._whole_at:
            self._whole_at[name] -= self._each
