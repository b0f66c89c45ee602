"""What can be measured. Each part has a `run`, which yields Markdown as it goes."""
