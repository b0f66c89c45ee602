"""Files and print for the games that keep documents."""
