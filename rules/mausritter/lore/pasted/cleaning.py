"""From pasted text to plain lines, with a tab between the cells of a row."""

import csv
import html
import re
import unicodedata
from io import StringIO
from itertools import pairwise
from typing import NamedTuple

from rules.dice import D66
from rules.mausritter.lore.lines import MOST_FACES
from rules.mausritter.lore.pasted.labels import DASH, label_of, quoted
from rules.outcomes import Refusal

# Far more than a table of the most faces has, however narrow its column.
MOST_LINES = 20 * MOST_FACES

_UNSEEN = re.compile(r"\u00ad\r?\n|[\u00ad\u200b\u2060\ufeff]")
_LIGATURE_OR_WIDE_DIGIT = re.compile("[\ufb00-\ufb06\uff10-\uff19]")
_PIPS = str.maketrans("⚀⚁⚂⚃⚄⚅", "123456")
_RULE = re.compile(rf"(?:{DASH}|[|:+=*_\s\u2500-\u257f]){{3,}}|```\w*|sep=.|\^[\w-]+")
_HEADING = re.compile(r"#{1,6} +")
_BULLET = re.compile(r"[-*+–—]\s+(?:\[[ x]\] )?|[•·◦▪●‣■\uf0b7\uf0a7]\s*")
_BAR = re.compile(r"(?<!\\)[|│]")
_LINK = re.compile(r"\[\[(?:[^\[\]|]*\\?\|)?([^\[\]|]*)\]\]|\[([^\[\]]+)\]\([^()\s]*\)")
_EMPHASIS = re.compile(r"(?<![\w*\\])(\*{1,3}|_{1,3}|`)([^\s*_`](?:[^*_`]*[^\s*_`])?)\1(?!\w)")
_TAG = re.compile(r"</?(?:br|b|i|em|strong|u|p|span|sup)\b[^<>]*>", re.IGNORECASE)
_ESCAPE = re.compile(r"\\([.|*_#\[\]()+-])")
_ENTITY = re.compile(r"&(?:[a-z]{2,8}|#\d{1,6});")
_SPREADSHEET_NUMBER = re.compile(r"^'?(\d+)\.0$|^'(\d.*)")
_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)"
_DATE = re.compile(rf"(?:\d\d?-{_MONTH}|{_MONTH}-\d\d?|\d+[-/.]\d+[-/.]\d+)\t", re.IGNORECASE)
_TWO_D6 = re.compile(rf"([1-6])(?: ?(?:{DASH}|[,./]) ?|\s)([1-6])(?!\w)")


class Line(NamedTuple):
    text: str
    # Markdown says that it is a heading, or the head of a table.
    is_heading: bool = False
    is_bullet: bool = False
    follows_a_gap: bool = False


def lines_of(text: str) -> list[Line]:
    text = _UNSEEN.sub("", text).translate(_PIPS)
    text = _LIGATURE_OR_WIDE_DIGIT.sub(lambda it: unicodedata.normalize("NFKC", it[0]), text)
    raw = text.splitlines()
    if sum(not line.isspace() for line in raw if line) > MOST_LINES:
        raise Refusal(f"A table has at most {MOST_FACES} faces, and this is far longer.")
    has_bars = any(_RULE.fullmatch(line) and _BAR.search(line) for line in raw)
    lines: list[Line] = []
    gap, margin = False, _margin_of_bullets(raw)
    for cells in _spreadsheet_rows(raw):
        row = "\t".join(cells).strip().removeprefix("> ")
        if _RULE.fullmatch(row):
            # The rule under a table's head. One with a number above it only parts two rows.
            if lines and not gap and not any(label_of(line.text) for line in lines):
                lines[-1] = lines[-1]._replace(is_heading=True)
        elif (line := _line(row, has_bars)).text:
            is_bullet = line.is_bullet and _indent(cells[0]) <= margin + 1
            lines.append(line._replace(is_bullet=is_bullet, follows_a_gap=gap and bool(lines)))
        gap = not row
    if date := next((line for line in lines if _DATE.match(line.text)), None):
        raise Refusal(f"A spreadsheet has made a date of the range in {quoted(date.text)}.")
    return _joined_d66(_joined_ranges(_numbers_first(_stood_up(lines))))


def _margin_of_bullets(lines: list[str]) -> int:
    """Deeper ones belong to the entry above. The first line may have lost its indent."""
    indents = sorted(_indent(line) for line in lines if _BULLET.match(line.lstrip()))
    return max(indents[:2], default=0)


def _indent(line: str) -> int:
    return len(line.removesuffix(line.lstrip()).expandtabs(4))


def _spreadsheet_rows(lines: list[str]) -> list[list[str]]:
    """A spreadsheet quotes a cell that has a line break, a quotation mark or the separator."""
    text = "\n".join(lines)
    separator = _separator(lines)
    if separator != "\t" or re.search(r'(?:^|\t)"(?:\d+"\t|[^"\t]*(?:\n|""))', text, re.MULTILINE):
        try:
            rows = list(csv.reader(StringIO(text), delimiter=separator, strict=True))
        except csv.Error:
            return [line.split(separator, 1) for line in lines]
        return [[" ".join(cell.split()) for cell in row] for row in rows]
    return [[line] for line in lines]


def _separator(lines: list[str]) -> str:
    """In "1,Crumbs" the comma parts two cells, and in "1,2 Beetles" it does not."""
    for separator in ";,":
        opening = re.compile(rf'{separator}*"?[\d.+–-]+(?:,\d+(?="))?"?{separator}(?:[^\d\s]|$)')
        last_cells = [line.rpartition(separator)[2] for line in lines if separator in line]
        if sum(bool(opening.match(line)) for line in lines) >= 2 or _are_faces(last_cells[1:]):
            return separator
    return "\t"


def _line(row: str, has_bars: bool) -> Line:
    heading, bullet = _HEADING.match(row), _BULLET.match(row)
    if opening := heading or bullet:
        row = row[opening.end() :]
    row = _LINK.sub(lambda it: it[1] or it[2] or "", row)
    if has_bars or _BAR.match(row):
        row = _BAR.sub("\t", row)
    cells = filter(None, map(_plain, row.split("\t")))
    return Line("\t".join(cells), is_heading=bool(heading), is_bullet=bool(bullet))


def _plain(cell: str) -> str:
    # Twice, for italics inside bold.
    cell = _EMPHASIS.sub(r"\2", _EMPHASIS.sub(r"\2", cell))
    cell = _TAG.sub(lambda tag: " " * tag[0].lower().startswith("<br"), cell)
    cell = _ENTITY.sub(lambda it: html.unescape(it[0]), _ESCAPE.sub(r"\1", cell))
    return _SPREADSHEET_NUMBER.sub(r"\1\2", " ".join(cell.split()))


def _are_faces(cells: list[str]) -> bool:
    """Whether these count up from the start of some dice, and say nothing else."""
    labels = [label for label in map(label_of, cells) if label and not label.text]
    if len(labels) < max(len(cells), 2) or labels[0].low > 3:
        return False
    return all(before.high + 1 == after.low for before, after in pairwise(labels))


def _stood_up(lines: list[Line]) -> list[Line]:
    """Faces that run along the top: over one row of entries, or over the grid of a d66."""
    rows = [line.text.split("\t") for line in lines]
    for index, top in enumerate(rows):
        corner = int(not _are_faces(top))
        faces, below = top[corner:], rows[index + 1 :]
        if len(faces) < 3 or not _are_faces(faces):
            continue
        if len(below) == 1 and len(below[0]) == len(top):
            turned = [Line(f"{face}\t{text}") for face, text in zip(top, below[0], strict=True)]
            return lines[:index] + turned
        if len(faces) == len(below) == 6 and all(len(row) == 7 for row in below):
            entries = zip(D66, (cell for row in below for cell in row[1:]), strict=True)
            return lines[:index] + [Line(f"{face}\t{text}") for face, text in entries]
    return lines


def _numbers_first(lines: list[Line]) -> list[Line]:
    """Faces in the last column, or all copied before any of their entries."""
    start = next((n for n, line in enumerate(lines) if line.text[-1].isdigit()), len(lines))
    for at in (start, start + 1):
        head, body = lines[:at], [line.text for line in lines[at:]]
        half = len(body) // 2
        ends = [line.rpartition("\t") for line in body]
        if len(body) == 2 * half and _are_faces(body[:half]) and not _are_faces(body):
            pairs = list(zip(body[:half], body[half:], strict=True))
        elif _are_faces([end[2] for end in ends]) and not any(map(label_of, body)):
            pairs = [(faces, text) for text, _tab, faces in ends]
        else:
            continue
        return head + [Line(f"{faces}\t{text}") for faces, text in pairs]
    return lines


def _joined_ranges(lines: list[Line]) -> list[Line]:
    """A column for the low end of each range, and another for the high."""
    joined = [re.sub(r"^(\d+)\t(\d+)\t", r"\1-\2\t", line.text) for line in lines]
    if not _are_faces([text.split("\t")[0] for text in joined if text[0].isdigit()]):
        return lines
    return [line._replace(text=text) for line, text in zip(lines, joined, strict=True)]


def _joined_d66(lines: list[Line]) -> list[Line]:
    """Each die of a d66 written apart, as in "1-1" or "1 1"."""
    pairs = [_TWO_D6.match(line.text) for line in lines]
    if tuple(int(pair[1] + pair[2]) for pair in pairs if pair) != D66:
        return lines
    # Its heading names each d6, which are not what the table is rolled with.
    body = [
        line._replace(text=pair[1] + pair[2] + line.text[pair.end() :]) if pair else line
        for line, pair in zip(lines, pairs, strict=True)
    ]
    return [Line("d66", is_heading=True), *body]
