"""Which lines are a heading, which begin an entry and which only carry one on.

Where that cannot be told, or the faces leave a gap or overlap, the table is refused by name.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby, islice, pairwise
from typing import NamedTuple

from rules.dice import D66
from rules.mausritter.lore.lines import ENTRY_LENGTH, MOST_FACES, Die, Listing, Run
from rules.mausritter.lore.pasted.cleaning import Line, lines_of
from rules.mausritter.lore.pasted.labels import (
    DASH,
    USUAL_SIDES,
    End,
    Label,
    dice_in,
    die_of,
    label_of,
    quoted,
)
from rules.outcomes import Refusal

# Fewer rising numbers than this may well be chance, as in "2 rats" and "3 bats".
_NUMBERED_LIST = 4
# A shorter line was not broken for want of room.
_FULL_LINE = 30
# How often an entry may mention the number of the next.
_MOST_TRIES = 10
_SENTENCE_END = re.compile(r"[.!?…。][\"'”’)]*$")
_CUT_SHORT = re.compile(rf"(?:[,;:&(]|{DASH}|\b(?:an?|the|of|to|and|or|with|for|by|from))$")
_PAGE_NUMBER = re.compile(r"(?:page |p\. ?)?\d{1,3}(?: of \d{1,3})?", re.IGNORECASE)
_COLUMN_NAME = re.compile(r"(?:roll|result|die|dice|no\.?|#|number|entry)(?:\t|$)", re.IGNORECASE)
_DICE_AS_HEADING = re.compile(r"(?:^|\t|\(|\broll )(?:an? )?\d? ?d[\d%]|d[\d%]+\W?$", re.IGNORECASE)


class Reading(NamedTuple):
    listing: Listing
    # The title, the names of the columns and whatever else stood above the entries.
    heading: list[str]
    # A first entry without which the rest would just fit a usual die.
    may_be_title: str = ""


def read_table(text: str, *, name: str = "") -> Reading:
    """The table's name tells a plain title from a first entry."""
    lines = lines_of(text)
    labels = _labels(lines)
    heading, die, entries = _numbered(lines, labels) if labels else _unnumbered(lines, name)
    if len(entries) < 2:
        raise Refusal("Write at least two entries, each on a line of its own.")
    _check_size(die)
    entries = [" — ".join(entry.split("\t")) for entry in entries]
    if too_long := next((entry for entry in entries if len(entry) > ENTRY_LENGTH), ""):
        raise Refusal(f"{quoted(too_long)} is over {ENTRY_LENGTH} characters long.")
    is_doubtful = not (labels or heading or lines[0].is_bullet) and len(entries) - 1 in USUAL_SIDES
    above = [" ".join(it.text.split()) for it in heading]
    return Reading(Listing(entries, die.number), above, entries[0] if is_doubtful else "")


def _check_size(die: Die) -> None:
    if die.totals and die.totals[-1] > MOST_FACES:
        raise Refusal(f"A table has at most {MOST_FACES} faces, counting each in a range.")


# Finding the labels


def _labels(lines: Sequence[Line]) -> dict[int, Label]:
    """By line. A number that a wrapped line or an entry merely begins with is left out."""
    found = {n: it for n, line in enumerate(lines) if (it := label_of(line.text))}
    found = {n: it for n, it in found.items() if not _is_title(lines, n, it, found)}
    if not found or not _is_numbered(lines, found):
        return {}
    if sum(bool(re.search(DASH, it.mark)) for it in found.values()) * 2 > len(found):
        # Among "1 - Owl" and "3 - Cat", "2 - 4 rats" is no range.
        found = {n: _dash_as_mark(it) for n, it in found.items()}
    elif re.fullmatch(DASH, (first := found[min(found)]).mark) and first.low == first.high > 2:
        # Above "7-9" and "10+", "6-" is six or less.
        found[min(found)] = replace(first, mark="", open_to=End.BOTTOM)
    if len(found) > 1 and {(it.low, it.high, it.mark) for it in found.values()} == {(1, 1, ".")}:
        # Markdown counts for itself.
        return {n: replace(it, low=k, high=k) for k, (n, it) in enumerate(found.items(), 1)}
    sure = _sure(found)
    named = _named_dice(lines[: min(found)])
    in_sentences = _in_sentences(lines, list(sure))
    labels: dict[int, Label] = {}
    for n, label in found.items():
        before = next(reversed(labels.values()), None)
        after = next((it for later, it in sure.items() if later > n), None)
        is_wrapped = n > 0 and _is_cut(lines[n - 1].text, in_sentences) and not label.mark
        if before and not before.text and n - 1 in labels and label.text:
            is_label = bool(label.mark) and n in sure
        elif n in sure:
            is_stray = before and after and _follows(before, after) and not label.mark
            is_beyond = named and all(label.low > die.totals[-1] for die in named)
            is_label = not (is_wrapped and (is_stray or (is_beyond and not after)))
        elif after:
            is_label = label.high < after.low and (not before or _follows(before, label))
        elif before and named:
            is_label = _follows(before, label) and any(label.high in die.totals for die in named)
        else:
            is_short = len(lines[n - 1].text) < _FULL_LINE
            is_label = not before or (not is_wrapped and (is_short or _follows(before, label)))
        if is_label:
            labels[n] = label
    return labels


def _is_title(lines: Sequence[Line], n: int, label: Label, found: dict[int, Label]) -> bool:
    """Such as "20 Trinkets" or "3.", above a list that then starts from 1."""
    if n != min(found) or len(found) < 3:
        return False
    second = found[sorted(found)[1]]
    is_again = second.low == 1 and not label.mark and label.low == label.high > 1
    return second.low == 1 and (lines[n].is_heading or is_again)


def _is_numbered(lines: Sequence[Line], found: dict[int, Label]) -> bool:
    labels = list(found.values())
    if any(it.mark and it.text for it in labels):
        return True
    if any(it.is_span and it.low == n + 1 for n, it in found.items()):
        return True
    if len(labels) < 2:
        return False
    first, steps = labels[0], list(pairwise(labels))
    named = _named_dice(lines[: min(found)])
    if any(first.low == die.totals[0] for die in named):
        return True
    if first.low <= 1:
        is_counted = any(_follows(first, it) for it in labels) and len(labels) > 2
        return is_counted or len(labels) == len(lines) or not any(map(_is_lower, labels[:2]))
    if all(_follows(*step) for step in steps) or all(_follows(*step[::-1]) for step in steps):
        is_throughout = len(labels) == len(lines) and len(labels) > 2
        return is_throughout or len(labels) >= _NUMBERED_LIST or any(map(_is_range, labels))
    has_ranges = any(map(_is_range, labels))
    rising = sum(before.high < after.low for before, after in steps)
    return (has_ranges or len(labels) >= _NUMBERED_LIST) and 4 * rising >= 3 * len(steps)


def _dash_as_mark(label: Label) -> Label:
    parts = re.fullmatch(rf"\d+ ({DASH}) (.*)", label.line)
    if label.mark or not parts:
        return label
    return Label(label.line, label.low, label.low, parts[1], parts[2])


def _sure(found: dict[int, Label]) -> dict[int, Label]:
    """Those that are written as most are: with a mark, on their own line or before a capital."""
    marked = {n: it for n, it in found.items() if it.mark and it.text}
    alone = {n: it for n, it in found.items() if not it.text}
    bare = {n: it for n, it in found.items() if it.text and not it.mark and n - 1 not in alone}
    if len(marked) + len(alone) > len(bare) or (len(marked) > 1 and min(marked) == min(found)):
        empty = {n: it for n, it in alone.items() if len(alone) > 1 or it.mark}
        sure = marked | empty | {n: it for n, it in bare.items() if it.is_span and _is_upper(it)}
    elif any(map(_is_upper, bare.values())):
        sure = marked | {n: it for n, it in bare.items() if not _is_lower(it)}
    else:
        sure = marked | bare
    return dict(sorted(sure.items()))


def _is_lower(label: Label) -> bool:
    return label.text[:1].islower()


def _is_range(label: Label) -> bool:
    """As "2-4 Rats" is, where "2-4 rats" counts them."""
    return label.is_span and not _is_lower(label)


def _is_upper(label: Label) -> bool:
    return label.text[:1].isupper()


def _next_faces(label: Label) -> set[int]:
    """After 16 comes 17, or 21 on a d66."""
    on_a_d66 = [face for face in D66 if face > label.high][:1] if label.high in D66 else []
    return {label.high + 1, *on_a_d66}


def _follows(before: Label, after: Label) -> bool:
    return after.low in _next_faces(before) or (after.low == 0 and before.high in (9, 99))


def _named_dice(heading: Sequence[Line]) -> list[Die]:
    """The nearest first. A die in the midst of a sentence is about something else."""
    lines = (line.text for line in reversed(heading))
    named = (it for it in lines if _DICE_AS_HEADING.search(it) or not _SENTENCE_END.search(it))
    return [die for line in named for die in dice_in(line)]


# Wrapped lines


def _in_sentences(lines: Sequence[Line], starts: Sequence[int]) -> bool:
    """Whether most of the entries that start at these lines end in a full stop."""
    ends = [lines[n - 1].text for n in (*starts[1:], len(lines))]
    return 2 * sum(bool(_SENTENCE_END.search(end)) for end in ends) > len(ends)


def _is_cut(line: str, in_sentences: bool) -> bool:
    end = line[-_FULL_LINE:]
    return bool(_CUT_SHORT.search(end) or (in_sentences and not _SENTENCE_END.search(end)))


def _starts_in_mid_sentence(line: str) -> bool:
    return line[0].islower() and not dice_in(line.split()[0])


def _joined(text: str, more: str) -> str:
    """A hyphen at the end of a line stays, since it may belong to the word."""
    is_one_word = re.search(r"\w-$", text[-2:]) and more[:1].islower()
    return f"{text}{'' if is_one_word else ' '}{more}".strip()


# A numbered table


@dataclass
class _Entry:
    label: Label
    # The lines with no label that follow it.
    more: list[Line]


def _numbered(lines: list[Line], labels: dict[int, Label]) -> tuple[list[Line], Die, list[str]]:
    starts = list(labels)
    heading = lines[: starts[0]]
    # A table that runs over a page has its heading again.
    repeated = {line.text for line in heading if dice_in(line.text) or "\t" in line.text}
    entries = [
        _Entry(labels[start], [it for it in lines[start + 1 : end] if it.text not in repeated])
        for start, end in pairwise([*starts, len(lines)])
    ]
    heading, rows = _entries_above(heading, entries)
    named = _named_dice(heading)
    rows += _rows(entries, named, _in_sentences(lines, starts))
    rows = _side_by_side(rows, named)
    die = die_of(rows, named)
    _check_size(die)
    return heading, die, _one_for_each_face(rows, die)


def _entries_above(lines: list[Line], entries: list[_Entry]) -> tuple[list[Line], list[Label]]:
    """Where only some lines are numbered, as when "4. 2-4 rats" follows three plain ones."""
    missing = entries[0].label.low - 1
    heading, plain = lines[:-missing], lines[-missing:]
    is_partly_numbered = len(entries) == 1 or any(entry.more for entry in entries)
    if not (0 < missing <= len(lines) and is_partly_numbered) or _named_dice(plain):
        return lines, []
    if (
        any(line.is_heading for line in plain)
        or die_of([it.label for it in entries], []).number > 1
    ):
        return lines, []
    return heading, [Label(it.text, n, n, ".", it.text) for n, it in enumerate(plain, 1)]


def _rows(entries: list[_Entry], named: list[Die], in_sentences: bool) -> list[Label]:
    """A line with no label carries on the entry above it, or takes a face that is free."""
    rows: list[Label] = []
    wraps = False
    for entry, following in zip(entries, [*entries[1:], None], strict=True):
        label, own = entry.label, list[Label]()
        is_full = following is not None and _follows(label, following.label)
        for line in entry.more:
            above = own[-1] if own else label
            if above.text and _PAGE_NUMBER.fullmatch(line.text) and not _is_cut(above.text, False):
                raise Refusal(
                    f"{quoted(line.text)} looks like a page number. Take it out, or join it to the "
                    "line above."
                )
            has_room = not above.open_to and (not named or above.high + 1 in named[0].totals)
            is_long = len(above.text) >= _FULL_LINE
            is_cut = wraps or (is_long and not has_room) or _is_cut(above.text, in_sentences)
            is_cut = is_cut and not line.follows_a_gap
            is_apart = line.follows_a_gap or line.is_bullet
            is_lower = _starts_in_mid_sentence(line.text) and not _is_lower(label)
            if not line.is_heading and (is_full or is_cut or is_lower or not above.text):
                wraps |= bool(above.text)
                above = replace(above, text=_joined(above.text, line.text))
                label, own = (label, [*own[:-1], above]) if own else (above, own)
            elif is_long or not has_room or line.is_heading or (is_apart and not following):
                raise Refusal(
                    f"{quoted(line.text)} has no number. Give it one, join it to the line above, "
                    "or take it out."
                )
            else:
                own.append(Label(line.text, above.high + 1, above.high + 1, ".", line.text))
        rows += [label, *own]
    return rows


def _side_by_side(rows: list[Label], named: list[Die]) -> list[Label]:
    """Entries that share a line, because the table was set in columns or run together."""
    if len(rows) == 1 or rows[1].low - rows[0].high > 1:
        across = [part for row in rows for part in _split_along(row)]
        if all(_follows(before, after) for before, after in pairwise(across)):
            return across
    is_whole = any(rows[-1].high == die.totals[-1] for die in named)
    # Two rows could be chance.
    if is_whole or not (named or len(rows) > 2):
        return rows
    done: list[Label] = []
    while True:
        left, right = list(rows), list[Label]()
        for index, row in enumerate(rows):
            if not (parts := _split(row, right[-1] if right else rows[-1])):
                break
            left[index] = parts[0]
            right.append(parts[1])
        if len(right) < max(len(rows) - 1, 2) and not (named and right):
            return done + rows
        done, rows = done + left, right


def _split_along(row: Label) -> list[Label]:
    found = [row]
    while len(found) <= MOST_FACES and (parts := _split(found[-1], found[-1])):
        found[-1:] = parts
    return found


def _split(row: Label, before: Label) -> tuple[Label, Label] | None:
    """At the label in its text that comes next after `before`."""
    faces = "|".join(map(str, _next_faces(before)))
    for place in islice(re.finditer(rf"(?<=\s)0?(?:{faces})(?!\d)", row.text), _MOST_TRIES):
        label = label_of(row.text[place.start() :])
        is_alike = label and label.mark == row.mark and (label.mark or not _is_lower(label))
        if label and label.text and is_alike:
            return replace(row, text=row.text[: place.start()].rstrip("\t ,;")), label
    return None


def _one_for_each_face(rows: list[Label], die: Die) -> list[str]:
    taken: dict[int, Label] = {}
    for row in rows:
        if not row.text:
            raise Refusal(f"There is no entry beside {quoted(row.line)}.")
        faces = row.faces(die)
        if shared := [face for face in faces if face in taken]:
            both = f"{quoted(taken[shared[0]].line)} and {quoted(row.line)}"
            raise Refusal(f"There are two entries for {_named(shared)}: {both}.")
        taken |= dict.fromkeys(faces, row)
    if missing := [face for face in die.totals if face not in taken]:
        raise Refusal(f"This {die} table has no entry for {_named(missing)}.")
    return [taken[face].text for face in die.totals]


def _named(faces: list[int]) -> str:
    runs = (
        [face for _n, face in run] for _, run in groupby(enumerate(faces), lambda it: it[1] - it[0])
    )
    return ", ".join(Run(run[0], run[-1], "").label for run in runs)


# A list with no numbers


def _unnumbered(lines: list[Line], name: str) -> tuple[list[Line], Die, list[str]]:
    start = _heading_length(lines, name)
    heading, body = lines[:start], lines[start:]
    if stray := next((line for line in body if line.is_heading), None):
        raise Refusal(f"{quoted(stray.text)} begins another table. Keep one at a time.")
    named = _named_dice(heading)
    readings = [_gathered(body, starts) for starts in _ways_to_part(body)]
    if not named:
        return heading, Die(1, len(readings[0])), readings[0]
    for die in named:
        for entries in readings:
            if len(entries) == len(die.totals):
                return heading, die, entries
    raise Refusal(
        f"The heading says {named[0]}, which takes {len(named[0].totals)} entries, "
        f"but {len(readings[0])} follow. Number the lines to show where each begins."
    )


def _heading_length(lines: list[Line], name: str) -> int:
    if not lines:
        return 0
    bullets = [n for n, line in enumerate(lines) if line.is_bullet]
    if len(bullets) > 1:
        return bullets[0]
    with_dice = [n for n, line in enumerate(lines) if dice_in(line.text)]
    length = 0
    for n, line in enumerate(lines[:3]):
        is_named = line.text.endswith(":") or _COLUMN_NAME.match(line.text)
        if (n == length and (line.is_heading or is_named)) or (
            with_dice[:1] == [n] and _names_the_dice(lines, n, is_alone=len(with_dice) == 1)
        ):
            length = n + 1
    # A title, then a blank line, then a list with none.
    gaps = [n for n, line in enumerate(lines) if line.follows_a_gap]
    return length or int((gaps == [1] and len(lines) > 3) or _stands_out(lines, name))


def _stands_out(lines: list[Line], name: str) -> bool:
    """Whether the first line is unlike the rest, which are just enough for a usual die."""
    first, *rest = (line.text for line in lines)
    if len(rest) not in (*USUAL_SIDES, MOST_FACES):
        return False
    if first.casefold().split() == name.casefold().split():
        return True
    if first.isupper():
        return not any(map(str.isupper, rest))
    is_brief = len(first.split()) <= 2 and all(len(it.split()) > 2 for it in rest)
    return not _SENTENCE_END.search(first) and (is_brief or all(map(_SENTENCE_END.search, rest)))


def _names_the_dice(lines: list[Line], n: int, *, is_alone: bool) -> bool:
    """As "d6 Rumours" does above six lines, and "d6 ants" among other creatures does not."""
    text, body = lines[n].text, lines[n + 1 :]
    if re.fullmatch(r"\d?d[\d%]+(?:\t.*)?", text, re.IGNORECASE):
        return n == 0 or is_alone
    sizes = {len(die.totals) for die in dice_in(text)}
    fits = any(len(starts) in sizes for starts in _ways_to_part(body))
    if n:
        return fits and is_alone and not re.match(r"\w+ [a-z]", text)
    is_title = re.match(r"\d?[dD][\d%]+\W+[A-Z]|.*\(\d?[dD][\d%]+\)$", text)
    return bool((fits and (is_alone or is_title)) or (is_title and is_alone))


def _ways_to_part(lines: list[Line]) -> list[list[int]]:
    """The lines at which entries could start, with the likeliest way first."""
    every = list(range(len(lines)))
    bullets = [n for n in every if lines[n].is_bullet]
    if len(bullets) > 1:
        return [sorted({0, *bullets})]
    paragraphs = [n for n in every if not n or lines[n].follows_a_gap]
    capitals = [n for n in every if not n or not _starts_in_mid_sentence(lines[n].text)]
    sentences = [n for n in every if not n or _SENTENCE_END.search(lines[n - 1].text)]
    ways = [every, paragraphs, sentences, capitals]
    # Whole sentences that are broken where a line filled up.
    for starts in (paragraphs, sentences):
        broken = set(every) - set(starts)
        if len(starts) > 1 and _in_sentences(lines, starts) and broken - set(capitals):
            return [starts, *ways]
    return ways


def _gathered(lines: list[Line], starts: list[int]) -> list[str]:
    entries = []
    for start, end in pairwise([*starts, len(lines)]):
        entries.append("")
        for line in lines[start:end]:
            entries[-1] = _joined(entries[-1], line.text)
    return entries
