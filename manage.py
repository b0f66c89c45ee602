#!/usr/bin/env python3
"""Django's usual entry point, for developers. It is the `wainscot` command by another name."""

from wainscot.cli import main

if __name__ == "__main__":
    main()
