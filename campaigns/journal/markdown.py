"""The Markdown of a page: safe to show whoever wrote it, and quick to draw whatever it holds."""

import re
from functools import lru_cache

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, paragraph, table
from markdown_it.rules_core import StateCore
from markupsafe import Markup

MOST_CELLS = 3000
# At the library's own depth of 100, a page of open brackets takes seconds.
DEEPEST = 16

_SAFE_LINK = re.compile(r"https?://|mailto:|/(?!/)", re.IGNORECASE)
_INLINE_MARK = re.compile(r"[\\`*_\[\]<&~|]")
_OPENING_MARK = re.compile(r"^(?=[#>+-])|^\d+(?=[.)])")
# A blank line, the end of a heading, or the start of a heading, an item or a table's row.
_BLOCK_END = re.compile(r"\n *\n|\n(?= *(?:#+ |[-+*] |\d+[.)] |\|))|^( *#+ .*)", re.MULTILINE)
_ANY_MARK = re.compile(
    r"""
      \\(?P<escaped>[!-/:-@\[-`{-~])
    | ^[-:|\ ]+$                      # a rule, or the line under a table's head
    | ^\ *(?:\#+|>+|[-+*])\           # what opens a heading, a quotation or an item
    | \]\([^()\s]*\)                  # where a link leads
    | [*`\[\]|] | ~~ | \b_ | _\b
    """,
    re.MULTILINE | re.VERBOSE,
)


class _Parser(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        """The library only forbids a few schemes. A link that fails this stays as text."""
        return bool(_SAFE_LINK.match(url))


def _bounded_table(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Short rows are padded, so without a bound 4 kB of text can make 200,000 cells."""
    columns = state.src.count("|", state.bMarks[start], state.eMarks[start]) + 1
    # A cell is three tokens.
    rows = (MOST_CELLS - len(state.tokens) // 3) // columns
    return table(state, start, min(end, start + rows), silent)


def _too_deep(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Stop nesting a list two levels short of the limit, past which the rest would be lost."""
    return state.level + 2 >= DEEPEST and paragraph(state, start, end, silent)


def _fit_into_page(state: StateCore) -> None:
    for token in state.tokens:
        if token.type in ("heading_open", "heading_close"):
            # The page's title is its h1.
            token.tag = f"h{min(int(token.tag[1]) + 1, 6)}"
        elif token.type in ("th_open", "td_open") and (style := token.attrs.pop("style", None)):
            token.attrSet("class", str(style).removeprefix("text-align:"))
        elif token.type == "table_open":
            # A wide one scrolls, which a keyboard must be able to do.
            token.attrSet("tabindex", "0")
        for child in token.children or ():
            if child.type == "link_open":
                child.attrSet("rel", "nofollow noopener noreferrer")


_parser = _Parser("js-default", {"html": False, "breaks": True, "maxNesting": DEEPEST})
# A picture becomes a link to it. References would let one long address be repeated into megabytes.
_parser.disable(["image", "reference"])
_parser.block.ruler.at("table", _bounded_table, {"alt": ["paragraph"]})
_parser.block.ruler.before("table", "too_deep", _too_deep)
_parser.core.ruler.push("fit_into_page", _fit_into_page)


@lru_cache(maxsize=64)
def render(text: str) -> Markup:
    """Cached, because an open page is drawn again at every change in its campaign."""
    return Markup(_parser.render(text))


def escape(line: str) -> str:
    """Markdown that reads as exactly this line."""
    inline = _INLINE_MARK.sub(r"\\\g<0>", " ".join(line.split()))
    return _OPENING_MARK.sub(r"\g<0>\\", inline)


def plain(text: str) -> str:
    """The text on one line, roughly without its Markdown: parsing every page is too slow."""
    told = []
    for block in filter(None, _BLOCK_END.split(text)):
        if words := " ".join(_ANY_MARK.sub(r"\g<escaped>", block).split()):
            stop = ":" if _BLOCK_END.fullmatch(block) else " ·"
            told += [words, " " if words[-1] in ".!?:…" else f"{stop} "]
    return "".join(told[:-1])
