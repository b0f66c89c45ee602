"""What a settlement sells: goods from the catalogue, and services."""

from dataclasses import dataclass

from rules.mausritter.catalogue import SECTIONS
from rules.mausritter.hiring import TRADES

_NOT_SOLD = ("Conditions", "Spells", "From backgrounds", "Treasure", "lead-coat", "dried-mushroom")

GOODS = {
    section: tuple(face for face in faces if face.key not in _NOT_SOLD)
    for section, faces in SECTIONS.items()
    if section not in _NOT_SOLD
}


@dataclass(frozen=True)
class Service:
    key: str
    name: str
    price: int
    per: str = ""
    feeds: bool = False


SERVICES = {
    "Lodging and food": (
        Service("bunkhouse", "Bunkhouse bed", 1, "night"),
        Service("private-room", "Private room", 5, "night"),
        Service("hot-bath", "Hot bath", 2),
        Service("meal", "Meal", 2, feeds=True),
        Service("grand-meal", "Grand meal", 50, feeds=True),
        Service("night-out", "Night out", 100),
    ),
    "Transport": (
        Service("rabbit-wagon", "Rabbit wagon", 5, "mouse and hex"),
        Service("river-raft", "River raft", 10, "mouse and hex"),
        Service("pigeon-flight", "Pigeon flight", 200, "mouse and hex"),
    ),
    "Hired help": tuple(Service(key, t.name, t.wage, "day") for key, t in TRADES.items()),
}
