"""Plain text from the HTML of an assignment's description."""

import lxml.etree
import lxml.html

_BLOCK_TAGS = ("p", "div", "br", "li", "tr", "td", "th", "blockquote", "h1", "h2", "h3", "h4", "h5", "h6")


def extract_text(html: str | None) -> str:
    """Return one line for each block of `html`."""
    root = lxml.html.document_fromstring(f"<html><body>{html or ''}</body></html>")
    lxml.etree.strip_elements(root, "script", "style", with_tail=False)
    parts = []
    for event, element in lxml.etree.iterwalk(root, events=("start", "end", "comment")):
        text = element.text if event == "start" else element.tail
        parts += ["\n" if element.tag in _BLOCK_TAGS else "", (text or "").replace("\n", " ")]
    return "\n".join(" ".join(words) for line in "".join(parts).split("\n") if (words := line.split()))
