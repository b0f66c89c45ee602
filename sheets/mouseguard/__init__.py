"""Mouse Guard's sheets: recruitment, tests, conditions and the patrol's cards."""
