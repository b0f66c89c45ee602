"""The GM's side of HM: the party, contests, the party's Winters, the setting and the demo."""
