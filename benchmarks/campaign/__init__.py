"""Making campaigns to measure. Only this folder imports Wainscot, in a process of its own."""
