"""Reading a document without the text path, to test one format reader."""

from traitmark.documents.canonical import canonicalize_text
from traitmark.documents.formats import extract_document


def read_document(content, name):
    return canonicalize_text(extract_document(content, name).text)
