from campaigns.registry import Feature
from sheets.mausritter.gm.calls.asking import clear_answered
from sheets.mausritter.gm.calls.regions import Prompts, Results, mice_to_prompt
from sheets.mausritter.gm.clock.passing import TimePassed

FEATURE = Feature(
    regions=[Results(), Prompts()],
    wording=["mausritter/calls/events.html"],
    reactions={TimePassed: clear_answered},
    places={
        "party-actions": "mausritter/calls/places/button.html",
        "above-party": "mausritter/calls/places/results.html",
        "clock": "mausritter/calls/places/results.html",
        "above-sheet": "mausritter/calls/places/prompts.html",
    },
    template_helpers={"mice_to_prompt": mice_to_prompt},
)
