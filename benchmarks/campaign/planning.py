"""Seating six browsers, and working out their moves beforehand, to keep the client light."""

from random import Random

from django.conf import settings
from django.contrib.sessions.backends.signed_cookies import SessionStore
from django.urls import reverse

from benchmarks.campaign.playing import any_move, players
from benchmarks.plans import Move, Plan, Visit
from campaigns.access import known_browser
from campaigns.models import Campaign, Device, Role, Seat
from campaigns.tokens import new_token
from sheets.mausritter.holders import Member


def plan(campaign: Campaign, moves: int) -> Plan:
    cast = players(campaign)
    return Plan(
        _visit(campaign.seats.get(role=Role.GM), campaign.get_absolute_url()),
        [_visit(seat, mouse.character.get_absolute_url()) for seat, mouse in cast],
        _moves(campaign, [mouse for _seat, mouse in cast], moves),
    )


def _visit(seat: Seat, path: str) -> Visit:
    session = SessionStore()
    session["browser"] = new_token()
    session.save()
    Device.objects.create(campaign_id=seat.campaign_id, seat=seat, browser=known_browser(session))
    return Visit({settings.SESSION_COOKIE_NAME: str(session.session_key)}, path)


def _moves(campaign: Campaign, mice: list[Member], count: int) -> list[Move]:
    luck = Random(f"moves at table {campaign.pk}")
    packs = [mouse.inventory for mouse in mice]
    planned = []
    for _ in range(count):
        player = luck.randrange(len(mice))
        carrier = mice[player].id
        card, slot, (packs[player], _events) = any_move(packs[player], luck)
        path = reverse("mausritter:move", args=[campaign.slug, carrier, card.id])
        form = {"to": str(carrier), "at": slot.value}
        planned.append(Move(player, path, form, card.id, packs[player].card(card.id).at.value))
    return planned
