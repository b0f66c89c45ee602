"""Places, people and tables that the GM rolls up or writes."""
