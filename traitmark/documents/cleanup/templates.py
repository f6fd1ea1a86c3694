"""Exclude word counts, and the labels and instructions of a teacher's template."""

import re

from traitmark.documents.cleanup.draft import Draft

_COUNT = r"(?:about |approx\.? |approximately |~ ?)?\d[\d,]{1,5}"
_COUNT_LABEL = r"(?:(?:total|final) )?(?:word ?count|words?(?: total)?|(?:number|no\.?|#) of words|wc|total|length)"
_WORD_COUNT = re.compile(
    rf"[-(\[* ]*(?:{_COUNT_LABEL}(?: is)? ?[-:=]? ?{_COUNT}(?: words)?|{_COUNT} words?(?: (?:in )?total)?)[-)\].* ]*",
    re.IGNORECASE,
)
_FINAL_WORD_COUNT = re.compile(
    rf"(?:[(\[]{_COUNT} words[)\]]|[(\[]?(?:word ?count ?[-:=]?|words ?[:=]) ?{_COUNT}(?: words)?[)\]]?"
    r"|(?<=[.?!] )\d{2,4} words)\.?$",
    re.IGNORECASE,
)
_MAX_WORD_COUNT_CHARACTERS = 45

_ORDINAL = r"(?:first|second|third|fourth|fifth|last|final|opening|closing|1st|2nd|3rd|[45]th)"
_SECTION = rf"""(?:(?:\d|[IVX]{{1,3}})[.)]\ )?
    (?:(?:intro(?:duction|ductory)?|(?:main\ )?body|conclusion|concluding|{_ORDINAL}\ body)
        (?:\ (?:paragraphs?|sentence))?
    |{_ORDINAL}\ paragraph
    |(?:paragraph|reason|part|section|argument|example|detail|point|question|tab)
        (?=\ ?\#?\ ?\d|\ (?:one|two|three))
    |hook|thesis(?:\ statement)?|topic\ sentence|(?:counter[-\ ]?)?claim|counter[-\ ]?argument
    |rebuttal|evidence|reasoning
    |(?:supporting\ )?details|(?:(?:your|student|student's)\ )?(?:essay|answer|response)
    |(?:final|first|rough)\ (?:draft|copy))
    (?:\ ?\#?\ ?\d|\ (?:one|two|three|four|five))?"""
_IMPERATIVE = r"""(?:state|restate|write|type|paste|enter|insert|introduce|explain|describe|support|give|provide|include
    |summari[sz]e|present|list|use|add|start|begin|end|tell|grab|address|develop|answer|wrap|sum)\b"""
_LABEL_PARAGRAPH = re.compile(
    rf"""{_SECTION}\ ?(?:[(\[][^()]{{1,160}}[)\]])?\ ?[-:.]?
    |{_SECTION}\ ?[-:]\ {_IMPERATIVE}[^.]{{0,80}}\byour\b[^.]{{0,80}}\.?
    |(?-i:[A-Z])\w+(?:\ \w+){{0,3}}\ \({_IMPERATIVE}[^()]{{5,160}}\):?
    |[(\[]?(?:please\ )?{_IMPERATIVE}\ your\ [\w\ ]{{3,30}}\ (?:here|below|in\ the\ (?:box|space))
        [\w\ ]{{0,20}}[.:]?[)\]]?
    |\[{_IMPERATIVE}[^\[\]]{{1,160}}\]
    |click\ (?:or\ tap\ )?here\ to\ enter\ [\w\ ]+\.?
    |(?:directions|instructions)\ ?(?::.*)?
    |[-_*=~](?:\ ?[-_*=~])*""",
    re.IGNORECASE | re.VERBOSE,
)
_LABEL_PREFIX = re.compile(rf"{_SECTION}\ ?(?:\([^()]{{1,160}}\))?(?:\ ?:|\ -\ )(?=\ ?\S)", re.IGNORECASE | re.VERBOSE)
_PAGE_NUMBER = re.compile(r"page \d{1,2}(?: ?(?:of|/) ?\d{1,2})?|- ?\d{1,2} ?-", re.IGNORECASE)
_MAIL_SIGNATURE = re.compile(r"(?:Sent from|Get Outlook for) (?:my )?(?:\w*[A-Z]\w*)(?: \w+){0,4}\.?")
_MAX_LABEL_CHARACTERS = 350


def exclude_word_counts(draft: Draft) -> None:
    draft.exclude_paragraphs(
        "word_count",
        [
            index
            for index, paragraph in enumerate(draft.paragraphs)
            if len(paragraph) <= _MAX_WORD_COUNT_CHARACTERS and _WORD_COUNT.fullmatch(paragraph)
        ],
    )
    for index, paragraph in enumerate(draft.paragraphs):
        tail_start = max(1, len(paragraph) - _MAX_WORD_COUNT_CHARACTERS)
        if "ord" in paragraph[tail_start:].lower() and (match := _FINAL_WORD_COUNT.search(paragraph, tail_start)):
            draft.exclude_span("word_count", index, *match.span())


def exclude_template_labels(draft: Draft) -> None:
    draft.exclude_paragraphs(
        "header_footer",
        [
            index
            for index, text in enumerate(draft.paragraphs)
            if _PAGE_NUMBER.fullmatch(text) or _MAIL_SIGNATURE.fullmatch(text)
        ],
    )
    label_indices = [
        index
        for index, paragraph in enumerate(draft.paragraphs)
        if len(paragraph) <= _MAX_LABEL_CHARACTERS and _LABEL_PARAGRAPH.fullmatch(paragraph)
    ]
    draft.exclude_paragraphs("template_label", label_indices)
    prefixes = {index: match for index, text in enumerate(draft.paragraphs) if (match := _LABEL_PREFIX.match(text))}
    # A single "Conclusion:" is the student's own transition.
    if len(label_indices) + len(prefixes) >= 2 or 0 in prefixes:
        for index, match in prefixes.items():
            draft.exclude_span("template_label", index, *match.span())
