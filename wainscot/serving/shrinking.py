"""A sheet loads some sixty small files, so the collected copies are made fewer and smaller."""

import re
from pathlib import Path

from rjsmin import jsmin

# Only from its own folder, so that the addresses inside it stay true.
_IMPORT = re.compile(r'@import url\("([\w.-]+)"\);')


def shrink(path: Path) -> None:
    """A script loses its comments, and a stylesheet takes in those that it imports."""
    if path.suffix == ".js" and ".min." not in path.name:
        path.write_text(jsmin(path.read_text("utf-8")), "utf-8")
    elif path.suffix == ".css":
        text = path.read_text("utf-8")
        joined = _IMPORT.sub(lambda found: path.with_name(found[1]).read_text("utf-8"), text)
        path.write_text(joined, "utf-8")
