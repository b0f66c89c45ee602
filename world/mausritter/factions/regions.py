from typing import Any

from campaigns.live.regions import Audience
from campaigns.live.scene import Scene
from world.mausritter.base import SecretRegion
from world.mausritter.factions.store import factions_of


class Factions(SecretRegion):
    name = "factions"
    template = "mausritter/factions/factions.html"

    def context(self, scene: Scene, audience: Audience, subject: str) -> dict[str, Any]:
        return {"factions": scene.once(factions_of)}
