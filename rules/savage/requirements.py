"""Checking an Edge's requirements, and gaining it."""

from dataclasses import replace

from rules.savage.catalogue.edges import EDGES
from rules.savage.catalogue.edges.edge import Choice, Edge
from rules.savage.mouse import Mouse
from rules.savage.traits import KNOWLEDGE, Rank


def lacking(mouse: Mouse, edge: Edge, rank: Rank) -> list[str]:
    """Each requirement that is not met, in words."""
    lacks = [f"{edge.rank.label} rank"] if rank < edge.rank else []
    lacks += [
        f"{trait.label} d{die}"
        for trait, die in edge.needs.items()
        if (mouse.die(trait) or 0) < die
    ]
    if edge.choice and not _meets(mouse, edge.choice):
        lacks.append(_worded(edge.choice))
    return lacks + [EDGES[key].name for key in edge.required_edges if key not in mouse.edges]


def objection(mouse: Mouse, edge: Edge, rank: Rank) -> str:
    """Why the mouse cannot have this Edge, or nothing if it can."""
    lacks = lacking(mouse, edge, rank)
    return f"{edge.name} needs {', '.join(lacks)}." if lacks else ""


def gain(mouse: Mouse, key: str) -> Mouse:
    """Adds an Edge. Where it needs skills or a weapon chosen, the likeliest are picked."""
    if key == "scholar":
        best = sorted(KNOWLEDGE, key=lambda skill: -mouse.skills.get(skill, 0))
        mouse = replace(mouse, studies=tuple(best[:2]))
    if key == "trademark-weapon" and mouse.weapons:
        first, *others = mouse.weapons
        if not any(each.trademark for each in others):
            mouse = replace(mouse, weapons=(replace(first, trademark=True), *others))
    return replace(mouse, edges=(*mouse.edges, key))


def _meets(mouse: Mouse, choice: Choice) -> bool:
    return sum((mouse.die(trait) or 0) >= choice.die for trait in choice.traits) >= choice.number


def _worded(choice: Choice) -> str:
    if choice.traits == KNOWLEDGE:
        return f"{choice.number} Knowledge skills at d{choice.die}"
    return f"{' or '.join(trait.label for trait in choice.traits)} d{choice.die}"
