from django.urls import path

from sheets.mausritter.gm.hexmap.views import contents, growth, pages, pins, travel

HEX = "map/hex/<slug:label>/"
PIN = f"{HEX}pins/<int:lore>/"

urlpatterns = [
    path("map/", pages.MapPage.as_view(), name="map"),
    path("map/begin/", growth.BeginMap.as_view(), name="map-begin"),
    path("map/edge/", growth.AddEdge.as_view(), name="map-edge"),
    path(HEX, pages.HexPanel.as_view(), name="hex"),
    path(f"{HEX}add/", growth.AddHex.as_view(), name="hex-add"),
    path(f"{HEX}remove/", growth.RemoveHex.as_view(), name="hex-remove"),
    path(f"{HEX}roll/", contents.RerollHex.as_view(), name="hex-roll"),
    path(f"{HEX}edit/", contents.EditHex.as_view(), name="hex-edit"),
    path(f"{HEX}note/", contents.WriteNote.as_view(), name="hex-note"),
    path(f"{HEX}reveal/", contents.RevealHex.as_view(), name="hex-reveal"),
    path(f"{HEX}hide/", contents.HideHex.as_view(), name="hex-hide"),
    path(f"{HEX}travel/", travel.Travel.as_view(), name="hex-travel"),
    path(f"{HEX}party/", travel.PutParty.as_view(), name="hex-party"),
    path(f"{HEX}outside/", travel.StepOutside.as_view(), name="hex-outside"),
    path(f"{HEX}pins/", pins.Pin.as_view(), name="hex-pin"),
    path(f"{HEX}pins/roll/", pins.RollPin.as_view(), name="hex-roll-pin"),
    path(f"{PIN}unpin/", pins.Unpin.as_view(), name="hex-unpin"),
    path(f"{PIN}known/", pins.MakeKnown.as_view(), name="hex-known"),
    path(f"{PIN}enter/", travel.Enter.as_view(), name="hex-enter"),
]
