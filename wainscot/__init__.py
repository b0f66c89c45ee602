"""Settings, routes and the `wainscot` command: the wiring that joins the other packages."""
