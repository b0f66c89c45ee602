"""Real dice: ask for the throw that is missing, and have the page replay the whole request."""

import re

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import ngettext

from campaigns.models import Seat
from campaigns.replies import REFUSED
from rules.dice import DiceNeeded, RandomDice, Throw, TypedDice, face_of

_OWN_FIELDS = {"dice_earlier", "dice_faces", "dice_number", "dice_sides", "dice_by_server"}


def typed_dice(request: HttpRequest) -> TypedDice:
    """The faces typed so far. A bad answer is left out, so its throw is asked for again."""
    faces = _faces(request.POST.get("dice_earlier", "")) or []
    if "dice_by_server" in request.POST:
        return TypedDice(faces, then=RandomDice())
    return TypedDice(faces + (_answer(request) or []))


def dice_of(request: HttpRequest, seat: Seat | None) -> TypedDice | None:
    """The typed dice of a seat that rolls real ones. None lets the server roll."""
    return typed_dice(request) if seat and seat.real_dice else None


def used_real_dice(request: HttpRequest, seat: Seat) -> bool:
    return seat.real_dice and "dice_by_server" not in request.POST


def ask_for_dice(request: HttpRequest, needed: DiceNeeded) -> HttpResponse:
    bad_answer = "dice_faces" in request.POST and _answer(request) is None
    context = {
        "throw": needed.throw,
        "earlier": " ".join(map(str, needed.earlier)),
        "typed": request.POST.getlist("dice_faces") if bad_answer else [],
        "error": _how_to_answer(needed.throw) if bad_answer else "",
        "replayed": [
            (name, value)
            for name, values in request.POST.lists()
            for value in values
            if name not in _OWN_FIELDS
        ],
    }
    response = render(request, "campaigns/actions.html#ask_for_dice", context)
    response.status_code = REFUSED if bad_answer else 200
    response["Wainscot-Dice"] = "needed"
    return response


def _faces(text: str) -> list[int] | None:
    parts = re.findall(r"[^\s,.+]+", text)
    readable = all(re.fullmatch(r"\d{1,4}", part) for part in parts)
    return [int(part) for part in parts] if readable else None


def _answer(request: HttpRequest) -> list[int] | None:
    """The faces typed for the throw that was last asked for, or None if they do not fit it."""
    number, sides = (_faces(request.POST.get(f, "")) for f in ("dice_number", "dice_sides"))
    faces = _faces(" ".join(request.POST.getlist("dice_faces")))
    if not (number and sides and faces) or len(faces) != number[0]:
        return None
    return faces if all(1 <= face_of(face, sides[0]) <= sides[0] for face in faces) else None


def _how_to_answer(throw: Throw) -> str:
    message = ngettext(
        "Type one number from 1 to %(sides)s.",
        "Type %(number)s numbers from 1 to %(sides)s, one for each die.",
        throw.number,
    )
    return message % {"number": throw.number, "sides": throw.sides}
