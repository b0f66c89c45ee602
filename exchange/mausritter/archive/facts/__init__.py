"""The facts of each kind of event, in the order of the templates that word them."""
