"""What makes a landmark worth a visit, with a question for the GM to answer."""

from rules.dice import Dice
from rules.tables import Table

SETTLED = "Mice have made their home here."

_MOUSE_COUNTRY = Table.of(
    "Detail",
    "A few mice work a smallholding. What is ruining the harvest?",
    "A castle flies a noble's banner. Which enemy was it built for?",
    "An inn welcomes mice off the road. Why is the cellar locked?",
    "Hunters keep a lodge here. Which beast are they after?",
    "Miners have sunk a shaft. What did their picks break into?",
    "A hermit lives here, far from other mice. What drove them away?",
    "Caves run back into the dark. Who has moved in?",
    "A wandering knight holds a tower. What have they sworn to do?",
)
_NEIGHBOURS = Table.of(
    "Detail",
    "A songbird nests overhead. Whose sorrow is in its song?",
    "Gentle giants graze here together. What makes them bolt?",
    "Rat robbers lie low here. Whose goods fill their den?",
    "Crow witches roost on a pinnacle. Which magic is in their cries?",
    "A hive hums with insects. What can they never get enough of?",
    "A great hunter has its lair here. What glitters among the bones?",
    "Frogs hold a stronghold. Who or what is kept beneath it?",
    "A wizard toils in a tower. Which spell lacks only one thing?",
)
_LONELY_PLACES = Table.of(
    "Detail",
    "The land itself can kill here. Where is the safe way past?",
    "A shrine stands far from anywhere. Who tends it, and for which god?",
    "A noble's great house stands empty. What made the household leave?",
    "A village has no mice left in it. Which signs tell their story?",
    "A lookout tower has fallen in. What were its sentries watching for?",
    "Nature has made a haven here. Who comes to meet in it?",
    "Something in the landscape does not belong. How did it come to be?",
    "A bridge sways and creaks. What waits below?",
)
_UNCANNY_PLACES = Table.of(
    "Detail",
    "Bats once worshipped in this temple. What answered them?",
    "Toadstools mark a faerie circle. What errand brings the faeries?",
    "Beetles come here to die. Why can their spirits not rest?",
    "A witch keeps a cottage. What bubbles in her pot?",
    "A tiny pool goes down and down. What has sunk in it?",
    "Plants flower here in the wrong season. What keeps them going?",
    "An owl works sorcery from its roost. What does it hunt, besides mice?",
    "Magic has gone wrong here, and the patch is growing. What feeds it?",
)
_TRACES = Table.of(
    "Detail",
    "The tiny folk's airship lies wrecked. What would make it fly again?",
    "A stone drones to itself. What befalls a mouse who lays a paw on it?",
    "Nothing lives here, not even moss. What killed it all?",
    "Humans come here often. What brings them?",
    "Humans have left a scar on this place. What did they wreck?",
    "Stones remain of a people long gone. Who were they?",
    "A cat lord hunts here for sport. What is left of its kills?",
    "Something that humans made has a new purpose. What is it now?",
)

KINDS_OF_DETAIL = Table[Table[str] | None].of(
    "Kind of detail", None, _MOUSE_COUNTRY, _NEIGHBOURS, _LONELY_PLACES, _UNCANNY_PLACES, _TRACES
)


def roll_detail(dice: Dice) -> str:
    details = KINDS_OF_DETAIL.roll(dice)
    return details.roll(dice) if details else SETTLED
