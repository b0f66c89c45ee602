"""Bringing characters and campaigns in, and taking them away: as files, and on paper."""
