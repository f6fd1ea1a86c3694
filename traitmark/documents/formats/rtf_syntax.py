"""Parse RTF into a tree of groups, and read its font, color and style tables."""

import codecs
import re
from contextlib import suppress
from dataclasses import dataclass, field

from traitmark.documents.formats import error_messages
from traitmark.documents.formats.limits import MAX_TAGS
from traitmark.documents.formats.structure.model import Color
from traitmark.domain.errors import InputError, TooLargeError

_TOKEN = re.compile(
    rb"\\(?P<word>[a-zA-Z]{1,32})(?P<value>-?[0-9]{1,10})? ?"
    rb"|(?P<escapes>(?:\\'[0-9a-fA-F]{2})+)|\\(?P<symbol>.)|(?P<brace>[{}])"
    rb"|(?P<text>[^\\{}\x80-\xff]+)|(?P<non_ascii>[\x80-\xff]+)",
    re.DOTALL,
)
_MAX_DEPTH = 256
# Word writes about ten control words for each run, where DOCX has two or three tags.
_MAX_TOKENS = 3 * MAX_TAGS
_CODE_PAGES_BY_CHARSET = {
    **{77: 10000, 128: 932, 129: 949, 134: 936, 136: 950, 161: 1253, 162: 1254, 163: 1258},
    **{177: 1255, 178: 1256, 186: 1257, 204: 1251, 222: 874, 238: 1250},
}


@dataclass(frozen=True, slots=True)
class Control:
    name: str
    value: int | None = None


@dataclass(slots=True)
class Group:
    # Text is bytes, because its encoding depends on the current font. Raw UTF-8 is already decoded.
    children: list[Group | Control | bytes | str] = field(default_factory=list)

    def get_name(self) -> str:
        """Return the first control word, which is the group's destination if it has one."""
        names = (child.name for child in self.children[:2] if isinstance(child, Control))
        return next((name for name in names if name != "*"), "")

    def get_values(self) -> dict[str, int | None]:
        return {child.name: child.value for child in self.children if isinstance(child, Control)}

    def list_groups(self, name: str | None = None) -> list[Group]:
        return [item for item in self.children if isinstance(item, Group) and name in (None, item.get_name())]

    def get_label(self) -> str:
        """Return the name in a table entry."""
        return b"".join(item for item in self.children if isinstance(item, bytes)).decode("latin-1").strip(" ;")


def parse_rtf(content: bytes) -> Group:
    stack = [Group()]
    position = content.index(b"{") + 1
    # RTF is 7-bit, but scripts and web editors write UTF-8 into it without declaring that.
    is_utf8 = content.decode(errors="ignore").encode() == content
    for _ in range(_MAX_TOKENS):
        if not (match := _TOKEN.match(content, position)):
            raise InputError(error_messages.CORRUPT)  # truncated: the outermost group is not closed
        position, children = match.end(), stack[-1].children
        if match["word"] == b"bin":
            position += max(0, int(match["value"] or 0))
        elif name := match["word"] or match["symbol"]:
            children.append(Control(name.decode("latin-1"), int(match["value"]) if match["value"] else None))
        elif match["escapes"]:
            children.append(bytes.fromhex(match["escapes"].replace(b"\\'", b"").decode()))
        elif match["brace"] == b"{":
            children.append(group := Group())
            stack.append(group)
            if len(stack) > _MAX_DEPTH:
                raise TooLargeError(error_messages.TOO_DEEP)
        elif match["brace"]:
            group = stack.pop()
            if not stack:
                return group
        elif non_ascii := match["non_ascii"]:
            children.append(non_ascii.decode(errors="replace") if is_utf8 else non_ascii)
        elif text := match["text"].translate(None, b"\r\n"):
            children.append(text)
    raise TooLargeError(error_messages.format_size_error(_MAX_TOKENS, "formatting codes"))


def read_fonts(root: Group) -> dict[int | None, tuple[str, str]]:
    """Return `(name, encoding)` by font number. The key None has the document's default encoding."""
    header = root.get_values()
    default_encoding = _get_encoding(header.get("ansicpg") or (10000 if "mac" in header else 1252))
    fonts: dict[int | None, tuple[str, str]] = {None: ("", default_encoding)}
    for table in root.list_groups("fonttbl"):
        for entry in [*_split_entries(table), *table.list_groups()]:
            values = entry.get_values()
            code_page = values.get("cpg") or _CODE_PAGES_BY_CHARSET.get(values.get("fcharset") or -1)
            if "f" in values:
                fonts[values["f"]] = entry.get_label(), _get_encoding(code_page) if code_page else default_encoding
    return fonts


def read_colors(root: Group) -> dict[int | None, Color]:
    """Return colors by number. The automatic color has no entry."""
    entries = [entry.get_values() for table in root.list_groups("colortbl") for entry in _split_entries(table)]
    return {
        number: (values["red"] or 0, values.get("green") or 0, values.get("blue") or 0)
        for number, values in enumerate(entries)
        if "red" in values
    }


def read_style_names(root: Group) -> dict[int | None, str]:
    entries = [entry for table in root.list_groups("stylesheet") for entry in table.list_groups()]
    return {values["s"]: entry.get_label() for entry in entries if "s" in (values := entry.get_values())}


def _split_entries(table: Group) -> list[Group]:
    """Split a table whose entries end in semicolons instead of being groups."""
    entries = [Group()]
    for child in table.children:
        first, *rest = child[:1_000].split(b";") if isinstance(child, bytes) else [child]
        entries[-1].children.append(first)
        entries += [Group([text]) for text in rest[:2]]
    return entries


def _get_encoding(code_page: int) -> str:
    with suppress(LookupError):
        return codecs.lookup("mac_roman" if code_page == 10000 else f"cp{code_page}").name
    raise InputError(error_messages.UNKNOWN_CODE_PAGE)
