from campaigns.registry import Furniture
from world.mausritter.calls.asking import clear_answered
from world.mausritter.calls.regions import Prompts, Results, mice_to_prompt

FURNITURE = Furniture(
    regions=[Results(), Prompts()],
    wording=["mausritter/calls/events.html"],
    reactions={"time_passed": clear_answered},
    places={
        "party-actions": "mausritter/calls/places/button.html",
        "above-party": "mausritter/calls/places/results.html",
        "clock": "mausritter/calls/places/results.html",
        "above-sheet": "mausritter/calls/places/prompts.html",
    },
    template_helpers={"mice_to_prompt": mice_to_prompt},
)
