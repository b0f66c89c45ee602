from rules.mausritter.backgrounds import BACKGROUNDS, Companion

# A paragraph for each HP, and in it a line for each number of pips.
TABLE = """
Test subject: Magic Missile + Lead coat
Kitchen forager: Shield & jerkin + Cookpots
Cage dweller: Be Understood + Bottle of milk
Hedge witch: Heal + Incense stick
Leatherworker: Shield & jerkin + Shears
Street tough: Dagger + Flask of coffee

Mendicant priest: Restore + Holy symbol
Beetleherd: Loyal beetle + Pole, 6"
Ale brewer: Drunken torchbearer + Barrel of ale
Fishermouse: Net + Needle
Blacksmith: Hammer + Metal file
Wireworker: Wire + Electric lantern

Woodcutter: Axe + Twine
Bat cultist: Darkness + Bag of bat teeth
Tin miner: Pickaxe + Lantern
Trash collector: Trashhook + Mirror
Wall rover: Fishhook + Thread
Merchant: Pack rat + Noblemouse’s IOU

Raft crew: Hammer + Wooden spikes
Worm wrangler: Pole, 6" + Soap
Sparrow rider: Fishhook + Goggles
Sewer guide: Metal file + Thread
Prison guard: Chain, 6" + Spear
Fungus farmer: Dried mushroom + Spore mask

Dam builder: Shovel + Wooden spikes
Cartographer: Quill & ink + Compass
Trap thief: Block of cheese + Glue
Vagabond: Tent + Dubious treasure map
Grain farmer: Spear + Whistle
Message runner: Bedroll + Sealed documents

Troubadour: Musical instrument + Disguise kit
Gambler: Loaded dice + Mirror
Sap tapper: Bucket + Wooden spikes
Bee keeper: Jar of honey + Net
Librarian: Scrap of obscure book + Quill & ink
Pauper noblemouse: Felt hat + Perfume
"""


def test_each_hp_and_pips_gives_its_background():
    assert {
        roll: f"{background.name}: {' + '.join(gift.name for gift in background.gifts)}"
        for roll, background in BACKGROUNDS.items()
    } == {
        (hp, pips): line
        for hp, paragraph in enumerate(TABLE.strip().split("\n\n"), 1)
        for pips, line in enumerate(paragraph.splitlines(), 1)
    }
    assert len(BACKGROUNDS) == 36


def test_three_backgrounds_bring_a_hireling():
    assert [
        roll
        for roll, background in BACKGROUNDS.items()
        if any(isinstance(gift, Companion) for gift in background.gifts)
    ] == [(2, 2), (2, 3), (3, 6)]
