"""The theme of an adventure site: what it was, what befell it, and who wants what there now."""

from rules.dice import Dice
from rules.mausritter.lore.generators import NAME, Generator, Part, Result, Results, on
from rules.mausritter.lore.place_names import roll_place_name
from rules.mausritter.lore.titled import Titled, on_titled
from rules.mausritter.names import FAMILY_NAMES
from rules.tables import Table

CONSTRUCTIONS = Table.of(
    "Construction",
    Titled("Temple", "A temple raised to bats, long ago"),
    Titled("Lookout", "A lookout post that nobody has kept in years"),
    Titled("Manor", "The rural seat of a noble family"),
    Titled("Larder", "A secret larder against the cold months"),
    Titled("Barrow", "The tombs of the first mice"),
    Titled("Warren", "Burrows that rabbits or foxes left"),
    Titled("House", "Something that humans built to live or work in"),
    Titled("Drains", "A run of drains and culverts"),
    Titled("Galleries", "Ant galleries, barely a mouse wide"),
    Titled("Oak", "A giant trunk, hollowed into halls"),
    Titled("Spire", "The spire where a wizard studied"),
    Titled("Mill", "The mill that ground a village’s corn"),
    Titled("Tangle", "The den of a Rat King"),
    Titled("Bones", "The ribs and skull of something huge"),
    Titled("College", "A college for witches"),
    Titled("Gate", "A lodge on the border of Faerie"),
    Titled("Delving", "Shafts sunk far down after ore"),
    Titled("Den", "A robbers’ bolt-hole"),
    Titled("Grotto", "A cavern that no paw shaped"),
    Titled("Streets", "Lanes and homes where mice once lived"),
)

RUINATIONS = Table.of(
    "Ruination",
    Titled("Drowned", "The water rose"),
    Titled("Hexed", "A spell went badly wrong"),
    Titled("Crumbling", "Time and damp did their work"),
    Titled("Trampled", "Humans came, and smashed it"),
    Titled("Mouldering", "Mould crept over everything"),
    Titled("Wandering", "It slipped halfway into another world"),
    Titled("Clawed", "Something enormous tore into it"),
    Titled("Windswept", "A tempest broke it open"),
    Titled("Whispering", "The dead would not lie quiet"),
    Titled("Silent", "One day everyone was gone, and nobody knows why"),
    Titled("Sundered", "Its own folk took up arms against each other"),
    Titled("Fevered", "A plague emptied it"),
)

INHABITANTS = Table.of(
    "Inhabitants",
    "Mice at the end of their wits",
    "Mice whom magic has changed",
    "A gang of robber rats",
    "Beasts from very far away",
    "Those who always lived here, now horribly warped",
    "The restless dead",
    "Scouts for a faerie host",
    "A snake in a vile mood",
    "Insects, in their hundreds",
    "A cat lord, with its household",
)

AIMS = Table.of(
    "What they seek or guard",
    "Somewhere to shelter, out of sight",
    "A store of delicacies",
    "Someone dear who went missing",
    "Old masterpieces, worth a fortune",
    "Whatever the looters overlooked",
    "A fungus that alchemists prize",
    "A spell of uncommon might",
    "More pips than can be counted",
)

SECRETS = Table.of(
    "Secret",
    "A standing stone that thrums with magic",
    "A beast of an elder age, perfectly kept",
    "Cages, wires and labels: humans ran tests here",
    "A queen of old lies here, and nobody remembers",
    "A crack that leads to the roots of the world",
    "A door that opens on Faerie",
)


def _name(dice: Dice, results: Results) -> Result:
    noun = CONSTRUCTIONS.at(results["construction"].face).title
    match dice.one(4, "Name"):
        case 1:
            return Result(f"{roll_place_name(dice)} {noun}")
        case 2:
            return Result(f"{Table.of('Founder', *FAMILY_NAMES).roll(dice)}’s {noun}")
        case _:
            return Result(f"The {RUINATIONS.at(results['ruination'].face).title} {noun}")


SITE = Generator(
    (
        Part("construction", "Once", on_titled(CONSTRUCTIONS)),
        Part("ruination", "Ruin", on_titled(RUINATIONS)),
        Part("inhabitants", "Inhabitants", on(INHABITANTS)),
        Part("aim", "They seek or guard", on(AIMS)),
        Part("rivals", "Rivals", on(INHABITANTS)),
        Part("rival-aim", "Rivals seek or guard", on(AIMS)),
        Part("secret", "Secret", on(SECRETS)),
        Part(NAME, "Name", _name, follows=("construction", "ruination")),
    )
)
