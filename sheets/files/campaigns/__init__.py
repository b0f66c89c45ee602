"""A whole campaign as one file. docs/campaign-files.md describes the format."""
