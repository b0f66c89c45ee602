from django.db import models
from django.db.models import F, Q

from campaigns.models import NAME_LENGTH, Campaign, Tracked
from rules.mausritter.factions import goals
from rules.mausritter.factions.resources import can_field_warband
from sheets.mausritter.rows import Columns

NOTE_LENGTH = 1000


class Faction(Tracked):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    name = models.CharField(max_length=NAME_LENGTH)
    note = models.TextField(blank=True)
    # Names, each once.
    resources = models.JSONField(default=list, blank=True)

    def __str__(self) -> str:
        return self.name

    @property
    def can_field_warband(self) -> bool:
        return can_field_warband(self.resources)

    @property
    def current_goal(self) -> "Goal | None":
        """The unfinished goal that the GM chose, or else the first."""
        unfinished = [goal for goal in self.goals.all() if not goal.finished]
        return max(unfinished, key=lambda goal: goal.chosen, default=None)


class Goal(Tracked):
    faction = models.ForeignKey(Faction, models.CASCADE, related_name="goals")
    name = models.CharField(max_length=NAME_LENGTH)
    needed = models.PositiveSmallIntegerField()
    marked = models.PositiveSmallIntegerField(default=0)
    chosen = models.BooleanField(default=False)
    rewarded = models.BooleanField(default=False)

    # The choices of its last roll: the resources left out, the rival, and the rival's resources
    # that resisted. So a resource gained since then helps its owner, and resists nobody.
    idle = models.JSONField(default=list, blank=True)
    rival = models.ForeignKey(Faction, models.SET_NULL, null=True, blank=True, related_name="+")
    opposing = models.JSONField(default=list, blank=True)

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.CheckConstraint(
                condition=Q(marked__lte=F("needed")), name="marks_within_the_goal"
            ),
            models.UniqueConstraint(
                fields=["faction"], condition=Q(chosen=True), name="one_chosen_goal"
            ),
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def finished(self) -> bool:
        return self.read().finished

    @property
    def awaits_reward(self) -> bool:
        return self.finished and not self.rewarded

    def read(self) -> goals.Goal:
        return _GOAL.read(self)


_GOAL = Columns(goals.Goal, Goal)
