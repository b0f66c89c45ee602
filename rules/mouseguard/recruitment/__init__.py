"""Making a member of the Guard, in the abridgment's 23 steps."""
