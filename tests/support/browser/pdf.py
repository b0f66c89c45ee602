"""Just enough of a reader to measure the PDFs that Chromium prints."""

import re
import zlib
from itertools import pairwise

POINTS_PER_INCH = 72


def printed(screen, paper):
    """Each page's drawing commands."""
    screen.page.evaluate("document.fonts.ready")
    pdf = screen.page.pdf(format=paper)
    starts = [pdf.index(b"\n%s 0 obj" % page) for page in re.findall(rb"/Contents (\d+) 0 R", pdf)]
    streams = [pdf[pdf.index(b"stream\n", start) :].removeprefix(b"stream\n") for start in starts]
    return [zlib.decompressobj().decompress(stream).decode("latin-1") for stream in streams]


def frames(page):
    """The outer width and height, in inches, of each box that has its whole one-pixel border."""
    scales, found = [1.0], []
    lines = [line.split() for line in page.splitlines() if line]
    for (*numbers, command), following in pairwise(lines):
        if command == "q":
            scales.append(scales[-1])
        elif command == "Q":
            scales.pop()
        elif command == "cm":
            scales[-1] *= float(numbers[0])
        elif command == "re" and following == ["S"]:
            sides = [(float(side) + 1) * scales[-1] / POINTS_PER_INCH for side in numbers[2:]]
            # Smaller ones are parts of drawings.
            if min(sides) > 0.8:
                found.append(tuple(round(side, 3) for side in sides))
    return found
