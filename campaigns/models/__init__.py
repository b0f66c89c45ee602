from campaigns.models.campaign import KEPT_FOR, NAME_LENGTH, Campaign, Recoverable
from campaigns.models.log import Deletion, Entry, Touch
from campaigns.models.seat import Device, Knock, Link, Role, Seat
from campaigns.models.tracked import Tracked

__all__ = [
    "KEPT_FOR",
    "NAME_LENGTH",
    "Campaign",
    "Deletion",
    "Device",
    "Entry",
    "Knock",
    "Link",
    "Recoverable",
    "Role",
    "Seat",
    "Touch",
    "Tracked",
]
