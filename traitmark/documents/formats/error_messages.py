"""Error messages for rejected documents. Teachers read them as an essay's `reason`."""

_SUPPORTED_FORMATS_HINT = (
    "Ask for the essay as a Word (.docx), OpenDocument (.odt), PDF, RTF, HTML or plain text (.txt) file."
)

UNSUPPORTED = f"This type of file cannot be read. {_SUPPORTED_FORMATS_HINT}"
LEGACY_OFFICE = "The file is in an old Office format that cannot be read in full. Open it in Word and save it as .docx."
PAGES = "The file is an Apple Pages document. In Pages, choose File > Export To > Word, and submit that file."
GOOGLE_SHORTCUT = (
    "The file is a shortcut to a Google Doc, and has no text. "
    "In Google Docs, choose File > Download > Microsoft Word (.docx), and submit that file."
)
UNKNOWN_CODE_PAGE = "The RTF file uses an unknown character set. Open it in a word processor and save it as .docx."
COMPLEX_STYLES = "The page's style sheets are too complex to apply. Paste the essay into a new document."
CORRUPT = "The file is corrupt, or its content does not match its extension. Ask for a new copy."
ENCRYPTED = "The file is locked with a password. Ask for a copy with no password."
LINK = f"The student submitted a link, not an essay. {_SUPPORTED_FORMATS_HINT}"
IMAGE_ONLY = (
    "The file is a scan or a picture, with little or no typed text. Ask for a typed essay, or score it manually."
)
TOO_DEEP = "The file's formatting is nested more than 256 deep. Paste the essay into a new document as plain text."
EMBEDDED = "Part of the file is another document embedded in it. Open it in Word and save it again as .docx."
UNMAPPED_GLYPHS = "Some letters in the PDF cannot be read as text. Ask for the document that the PDF was made from."
FORM_FIELDS = "The PDF has writing in form fields or notes, which cannot be read. Ask for the essay as a document."


def format_scanned_page_error(page_number: int) -> str:
    return (
        f"Page {page_number} is a scan or has a large picture, and writing in a picture cannot be read. "
        "Ask for a typed essay without it, or score it manually."
    )


def format_size_error(limit: int, unit: str) -> str:
    return f"The file has more than {limit:,} {unit}. Ask for the essay alone, in a new file."
