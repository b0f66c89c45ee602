"""The pages that belong to no floor."""
