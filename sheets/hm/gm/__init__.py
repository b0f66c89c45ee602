"""The GM's side of HM: the party, contests, sessions and Winters."""
