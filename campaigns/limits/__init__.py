"""What keeps one visitor from using up a server that many share."""
