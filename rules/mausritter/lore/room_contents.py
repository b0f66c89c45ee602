"""What there is in each type of room."""

from rules.tables import Table

EMPTY_ROOMS = Table.of(
    "Empty room",
    "Papery cells where insects once bred",
    "Toadstools crowd one corner",
    "Half the roof lies on the floor",
    "Beetle husks hang in rows",
    "Cotton-reel stools and a bottle-top table",
    "A bat’s face, daubed from floor to ceiling",
    "Benches and trestles, all overturned",
    "Walls pasted with scraps of newsprint",
    "Moss lies thick on everything",
    "A wall painting, almost worn away",
    "Walkways slung above a racing current",
    "Roots have forced their way in on every side",
    "A heap of acorns, gone black and soft",
    "Teeth of many sizes crunch underfoot",
    "Bunting cut from sweet papers",
    "The way in is through a snake’s jaws",
    "Water plinks from above, and never stops",
    "A stone mouse of old frowns down",
    "The ground is buckled and split",
    "A block of milky crystal, set up for worship",
)

OBSTACLES = Table.of(
    "Obstacle",
    "A door is locked, and its key is elsewhere in the site. Forcing it is slow and loud.",
    "The way on is nearly sheer. Climbers with no gear may tire or fall.",
    "The only way out is a hole in mid-ceiling, 6 inches from every wall.",
    "A gadget shrieks. A Turn in here, or next door, leaves a mouse Frightened.",
    "Rubble chokes the passage. Not even a mouse fits the chink that is left.",
    "The passage dips, and is flooded to the roof.",
    "A slough lies across the path. Every 6 inches of wading leaves a mouse Exhausted.",
    "A slick pipe climbs a long way, with nothing to grip.",
)

TRAPS = Table.of(
    "Trap",
    "A slab of a door has been cut free. Turn the handle, and it topples on you.",
    "A corridor stands in water, and a big battery in a niche makes it live.",
    "It is pitch dark and stinks of bad eggs. A flame sets off the gas: d20 damage.",
    "One strand crosses a killing drop. It bears a single mouse, going gently.",
    "A hole spans the path, and a snake dozes in it.",
    "Three toadstool knobs on one door. Two are venomous: d12 magical damage.",
    "A youngster in a faerie ring pleads for company, as will anyone who steps in.",
    "The floor is spread with glue. Pulling a paw free takes a STR save.",
)

PUZZLES = Table.of(
    "Puzzle",
    "A prize rests in the middle of a sheet of live copper.",
    "Three drip bottles, three colours. Harmless alone, potent or perilous together.",
    "A magic sword is sealed in crystal, which only the juices of a stomach will melt.",
    "Something precious glints a long way down a shaft.",
    "A prize is taped up inside an overturned mixing bowl of slippery steel.",
    "A mousetrap, with bait. A wire runs to a keystone: spring it, and the roof falls.",
)

LAIRS = Table.of(
    "Lair",
    "A camp, made for a night or two",
    "A den whose last owner was only just driven out",
    "A pen that mice built to keep something in",
    "A nursery, fiercely watched over",
    "A new home, with the bedding still fresh",
    "An old home, snug and well furnished",
)
