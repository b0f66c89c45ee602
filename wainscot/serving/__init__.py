"""What `wainscot serve` does around the web server, from starting to stopping."""
