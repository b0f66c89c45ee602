"""Names for brave mice, from the hedgerow, the pantry and the sewing box."""

# fmt: off
GIVEN_NAMES: tuple[str, ...] = (
    "Acorn", "Agrimony", "Allspice", "Aniseed", "Barley", "Barnaby", "Betony", "Biddy",
    "Bilberry", "Biscuit", "Bobbin", "Bodkin", "Borage", "Bracken", "Bryony", "Burdock",
    "Button", "Campion", "Caraway", "Catkin", "Celandine", "Chervil", "Chicory", "Chive",
    "Clove", "Cobnut", "Comfrey", "Conker", "Cowslip", "Cress", "Crumpet", "Currant", "Damson",
    "Dill", "Dimity", "Dobbin", "Dot", "Dulcie", "Eyebright", "Farthing", "Fescue", "Filbert",
    "Flax", "Furze", "Ginger", "Gorse", "Harebell", "Hattie", "Hob", "Humbug", "Inkle",
    "Jessamy", "Kernel", "Kit", "Lentil", "Linseed", "Lottie", "Lovage", "Madder", "Mallow",
    "Marjoram", "Medlar", "Millet", "Mopsy", "Muffin", "Mullein", "Nib", "Nutmeg", "Oatcake",
    "Orris", "Parsnip", "Peg", "Perkin", "Pickle", "Pippin", "Posy", "Quince", "Radish",
    "Ramson", "Rosehip", "Rue", "Rusk", "Saffron", "Sedge", "Sixpence", "Sloe", "Sukey",
    "Tallow", "Teasel", "Thimble", "Tibby", "Toffee", "Treacle", "Trefoil", "Trivet",
    "Tuppence", "Vetch", "Wick", "Wilkin", "Yarrow",
)

FAMILY_NAMES: tuple[str, ...] = (
    "Appleloft", "Ashpan", "Barleycorn", "Beechmast", "Bellpull", "Bramblegate", "Breadcrock",
    "Briarlatch", "Butterchurn", "Candlestub", "Cheesecloth", "Chimneynook", "Cinderpaw",
    "Cobblewick", "Copperkettle", "Cornstook", "Crumbwell", "Dewcup", "Dovetail", "Eggcup",
    "Elderbough", "Fernhollow", "Flourdust", "Gooseberry", "Hayrick", "Hazelhusk",
    "Hearthstone", "Hedgeby", "Honeycrock", "Ivywall", "Jampot", "Kettleby", "Larderby",
    "Longwhisker", "Meadowsweet", "Millrace", "Mossbank", "Nettlebed", "Oakapple", "Peasecod",
    "Pennywort", "Pepperpot", "Pincushion", "Quickthorn", "Rafter", "Rushlight", "Saltcellar",
    "Seedcake", "Spindlewood", "Stilefoot", "Tealeaf", "Thatchley", "Thistledown", "Tinderbox",
    "Underfloor", "Wallflower", "Wheatear", "Whitethorn", "Windfall", "Woolsack",
)
# fmt: on
