from sheets.mouseguard.forms.trials import TrialForm


class HelpedForm(TrialForm):
    """A test whose opposition the table already knows."""

    obstacle = opposing = None  # type: ignore[assignment]
    is_versus = False
