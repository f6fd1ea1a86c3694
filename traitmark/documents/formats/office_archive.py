"""Read the XML parts of a DOCX or ODT zip archive."""

from lxml import etree
from lxml.etree import _Element as Element

from traitmark.documents.archives import decompress_entry, open_zip
from traitmark.documents.formats import error_messages
from traitmark.documents.formats.limits import MAX_MARKUP_BYTES, check_markup
from traitmark.domain.errors import InputError, TooLargeError

_MAX_STYLE_DEPTH = 30


class OfficeArchive:
    """Decompresses parts on demand, so embedded images are never read."""

    def __init__(self, content: bytes) -> None:
        try:
            self._archive = open_zip(content, "The file")
        except TooLargeError:
            raise
        except InputError:
            raise InputError(error_messages.CORRUPT) from None
        self._entries = {entry.filename.replace("\\", "/").lower(): entry for entry in self._archive.infolist()}

    def __contains__(self, path: str) -> bool:
        return path.lower() in self._entries

    def read_part(self, path: str) -> bytes:
        if path not in self:
            raise InputError(error_messages.CORRUPT)
        return decompress_entry(self._archive, self._entries[path.lower()], MAX_MARKUP_BYTES)

    def parse_xml(self, path: str) -> Element:
        parser = etree.XMLParser(resolve_entities=False, no_network=True, remove_comments=True, remove_pis=True)
        try:
            root = etree.fromstring(check_markup(self.read_part(path)), parser)
        except etree.XMLSyntaxError as error:
            # Not chained: the parser's message can quote the essay.
            if "Excessive depth" in str(error):
                raise TooLargeError(error_messages.TOO_DEEP) from None
            raise InputError(error_messages.CORRUPT) from None
        # Editors do not write DTDs, and unexpanded entities would silently omit text.
        if root.getroottree().docinfo.internalDTD is not None:
            raise InputError(error_messages.CORRUPT)
        return root

    def parse_optional_xml(self, path: str) -> Element:
        """Return an empty element if the part is unreadable. A corrupt header must not cost the essay its score."""
        try:
            return self.parse_xml(path)
        except InputError:
            return etree.Element("unreadable")


def get_local_name(element: Element) -> str:
    return str(element.tag).rpartition("}")[2]


def list_style_chain(style: str | None, parents: dict[str, str | None]) -> list[str]:
    """Return `style` and its ancestors, nearest first. `parents` has a key for every defined style."""
    chain: list[str] = []
    while style in parents and len(chain) < _MAX_STYLE_DEPTH:  # a corrupt file can have an inheritance cycle
        chain.append(style)
        style = parents[style]
    return chain
