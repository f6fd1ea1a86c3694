"""Read an RTF file, with all tracked changes accepted. RTF libraries return hidden and deleted text as body text."""

from dataclasses import dataclass, replace
from itertools import groupby

from traitmark.documents.formats.rtf_syntax import Control, Group, parse_rtf, read_colors, read_fonts, read_style_names
from traitmark.documents.formats.structure import extract_body
from traitmark.documents.formats.structure.fields import get_field_role, get_field_symbol
from traitmark.documents.formats.structure.model import WHITE, Cell, Color, Document, TextStyle, get_style_role
from traitmark.domain.extraction import ExtractedText

_CHARACTERS = {
    **{"tab": "\t", "line": "\n", "page": "\n", "~": " ", "_": "-", "emdash": "-", "endash": "-", "bullet": "•"},
    **{"lquote": "'", "rquote": "'", "ldblquote": '"', "rdblquote": '"', "emspace": " ", "enspace": " "},
    **{"qmspace": " ", "\\": "\\", "{": "{", "}": "}"},
}
# TextEdit and Pages end a paragraph with an escaped newline.
_PARAGRAPH_ENDS = {"par", "sect", "cell", "nestcell", "\n", "\r"}
_IGNORED_GROUPS = {
    *("fonttbl", "colortbl", "stylesheet", "info", "listtext", "pntext", "nonshppict", "nonesttables", "shprslt"),
    *("xe", "tc", "sn", "fldinst", "listtable", "listoverridetable", "revtbl", "template", "generator"),
}
_AUXILIARY_GROUPS = {
    "footnote": "footnote",
    "annotation": "comment",
    **{name + side: "header_footer" for name in ("header", "footer") for side in ("", "l", "r", "f")},
}
# Any other group that starts with \* is an extension that a reader may skip.
_READ_EXTENSIONS = {"shppict", "shpinst", "shp", "ud", *_AUXILIARY_GROUPS}
_TWIPS_PER_INCH = 1_440


@dataclass
class _State:
    """The formatting that a group inherits from its parent, and discards when it ends."""

    style: TextStyle
    encoding: str
    # The number of bytes that follow each \u for readers without Unicode.
    fallback_length: int = 1
    paragraph_background: Color | None = WHITE
    role: str | None = None
    field_role: str | None = None
    is_in_table: bool = False


def extract_rtf_text(content: bytes) -> ExtractedText:
    return extract_body(_BodyReader(parse_rtf(content)).read_document())


class _BodyReader:
    def __init__(self, root: Group) -> None:
        self._root = root
        self._fonts, self._colors, self._style_names = read_fonts(root), read_colors(root), read_style_names(root)
        self._default_font = self._fonts.get(root.get_values().get("deff"), self._fonts[None])
        self._document = Document()
        self._cell: Cell | None = None
        self._cell_backgrounds: list[Color | None] = [WHITE]
        self._text_boxes: list[Group] = []
        self._skip_count = 0
        self._high_surrogate = ""

    def read_document(self) -> Document:
        self._read_story(self._root)
        return self._document

    def _read_story(self, group: Group) -> None:
        """Read the body, a note or a text box. Each starts with the default formatting."""
        background = None if group.get_name() == "shptxt" else WHITE
        state = _State(TextStyle(background=background), self._default_font[1], paragraph_background=background)
        self._read_group(group, state)
        self._end_paragraph(state)

    def _read_group(self, group: Group, state: _State) -> None:
        # A multibyte character can be split between an escape and a literal byte.
        for is_text, children in groupby(group.children, lambda child: isinstance(child, bytes)):
            for child in [b"".join(children)] if is_text else children:  # type: ignore[arg-type]
                if isinstance(child, bytes):
                    text, self._skip_count = child[self._skip_count :], 0
                    self._document.add_text(text.decode(state.encoding, errors="replace"), state.style)
                elif isinstance(child, str):
                    characters, self._skip_count = child[self._skip_count :], 0
                    self._document.add_text(characters, state.style)
                elif isinstance(child, Control):
                    self._read_control(child, state)
                elif self._should_read(child, state):
                    self._read_group(child, self._enter_group(child, state))
        self._skip_count = 0

    def _should_read(self, group: Group, state: _State) -> bool:
        """Return whether `group` continues the current paragraph, after recording it if it is anything else."""
        name = group.get_name()
        if name in _AUXILIARY_GROUPS:
            self._read_auxiliary(group, _AUXILIARY_GROUPS[name])
        elif name == "shptxt":
            self._text_boxes.append(group)
        elif name in ("pict", "NeXTGraphic"):
            self._document.image_areas.append(_get_image_area(group))
        else:
            is_extension = group.children[:1] == [Control("*")]
            return name not in _IGNORED_GROUPS and (not is_extension or name in _READ_EXTENSIONS)
        return False

    def _enter_group(self, group: Group, parent_state: _State) -> _State:
        state = replace(parent_state)
        if group.get_name() == "upr":  # the text in the code page, and then in Unicode
            group.children = [*group.list_groups("ud")]
        for instruction_group in group.list_groups("fldinst"):
            instruction = _read_instruction(instruction_group)
            state.field_role = get_field_role(instruction) or state.field_role
            if symbol := get_field_symbol(instruction):
                self._document.add_text(symbol, replace(state.style, font_name=""))
                group.children = []
        return state

    def _read_auxiliary(self, group: Group, part_type: str) -> None:
        body, cell, text_boxes = self._document, self._cell, self._text_boxes
        self._document, self._text_boxes = Document(), []
        self._read_story(group)
        body.add_excluded_part(part_type, "\n".join(paragraph.text for paragraph in self._document.paragraphs))
        self._document, self._cell, self._text_boxes = body, cell, text_boxes

    def _read_control(self, control: Control, state: _State) -> None:
        name, value = control.name, control.value
        if name == "u":
            self._add_code_unit(chr((value or 0) % 0x10000), state)
        elif name in _CHARACTERS:
            if not self._skip_count:
                self._document.add_text(_CHARACTERS[name], replace(state.style, font_name=""))
            self._skip_count = max(0, self._skip_count - 1)
        elif name in _PARAGRAPH_ENDS:
            state.is_in_table |= name == "cell"
            if name != "par" or state.style.excluded_as != "deleted_text":
                self._end_paragraph(state)
            if name == "cell" and self._cell:
                self._cell = replace(self._cell, column_index=self._cell.column_index + 1)
        elif name == "row" and self._cell:
            self._cell = Cell(self._cell.table_index, self._cell.row_index + 1, 0)
        elif not self._apply_paragraph_control(name, value, state):
            self._apply_character_control(name, value, state)

    def _add_code_unit(self, code_unit: str, state: _State) -> None:
        self._skip_count = state.fallback_length
        if "\ud800" <= code_unit <= "\udbff":
            self._high_surrogate = code_unit
            return
        text = (self._high_surrogate + code_unit).encode("utf-16", "surrogatepass").decode("utf-16", "ignore")
        self._high_surrogate = ""
        self._document.add_text(text, state.style)

    def _end_paragraph(self, state: _State) -> None:
        if not state.is_in_table:
            self._cell = None
        elif self._cell is None:
            self._cell = Cell(self._document.allocate_table_index(), 0, 0)
        self._document.end_paragraph(state.field_role or state.role, self._cell)
        # A text box can be anchored inside a word, so its text is deferred to the end of the paragraph.
        text_boxes, self._text_boxes = self._text_boxes, []
        for text_box in text_boxes:
            self._read_story(text_box)

    def _apply_paragraph_control(self, name: str, value: int | None, state: _State) -> bool:
        if name == "pard":
            state.role, state.is_in_table = None, False
            state.style = replace(state.style, is_centered=False)
            if state.paragraph_background is not None:
                self._set_paragraph_background(WHITE, state)
        elif name in ("qc", "ql", "qr", "qj"):
            state.style = replace(state.style, is_centered=name == "qc")
        elif name == "s":
            state.role = get_style_role(self._style_names.get(value, ""))
        elif name == "dropcapli" and value:
            state.role = "drop_cap"
        elif name == "intbl":
            state.is_in_table = True
            column_index = self._cell.column_index if self._cell else 0
            self._set_paragraph_background(
                self._cell_backgrounds[min(column_index, len(self._cell_backgrounds) - 1)], state
            )
        elif name == "cbpat":
            self._set_paragraph_background(self._colors.get(value, WHITE), state)
        elif name == "trowd":
            self._cell_backgrounds = [WHITE]
        elif name == "clcbpat":
            self._cell_backgrounds[-1] = self._colors.get(value, WHITE)
        elif name == "cellx":
            self._cell_backgrounds.append(WHITE)
        else:
            return False
        return True

    def _set_paragraph_background(self, color: Color | None, state: _State) -> None:
        state.paragraph_background, state.style = color, replace(state.style, background=color)

    def _apply_character_control(self, name: str, value: int | None, state: _State) -> None:
        style, is_on = state.style, value != 0
        if name == "plain":
            style = TextStyle(background=state.paragraph_background, is_centered=style.is_centered)
            state.encoding = self._default_font[1]
        elif name == "f":
            font_name, state.encoding = self._fonts.get(value, self._default_font)
            style = replace(style, font_name=font_name)
        elif name == "uc":
            state.fallback_length = max(0, value or 0)
        elif name in ("v", "deleted"):
            part_type = "hidden_text" if name == "v" else "deleted_text"
            if is_on or style.excluded_as == part_type:
                style = replace(style, excluded_as=part_type if is_on else None)
        elif name == "b":
            style = replace(style, is_bold=is_on)
        elif name in ("strike", "striked"):
            style = replace(style, is_struck=is_on)
        elif name in ("super", "nosupersub"):
            style = replace(style, is_superscript=name == "super" and is_on)
        elif name == "fs" and value:
            style = replace(style, font_points=value / 2)
        elif name == "cf":
            style = replace(style, color=self._colors.get(value))
        elif name in ("cb", "chcbpat", "highlight"):
            style = replace(style, background=self._colors.get(value or None, state.paragraph_background))
        state.style = style


def _read_instruction(group: Group) -> str:
    return "".join(
        child.decode("latin-1")
        if isinstance(child, bytes)
        else _read_instruction(child)
        if isinstance(child, Group)
        else "\\" * (child.name == "\\")
        for child in group.children
        if not isinstance(child, str)
    )


def _get_image_area(picture: Group) -> float | None:
    values = picture.get_values()
    width, height = (
        (values.get(f"pic{axis}goal") or 0) * (values.get(f"picscale{scale}") or 100) / 100
        for axis, scale in ("wx", "hy")
    )
    return width * height / _TWIPS_PER_INCH**2 or None
