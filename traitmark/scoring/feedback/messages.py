"""An annotation's category, and its message in English that a beginner can read."""

from traitmark.scoring.feedback import edit_tags
from traitmark.scoring.feedback.predictions import WordPrediction, Words

# A message names the edit only if the tagger is this sure of it. Otherwise it only says what to check.
_MIN_NAMED_EDIT_PROBABILITY = 0.6

_ARTICLES = ("a", "an", "the")
_MARK_NAMES = {
    ",": "a comma (,)",
    ".": "a period (.)",
    "?": "a question mark (?)",
    ";": "a semicolon (;)",
    ":": "a colon (:)",
}
_HOMOPHONE_GROUPS = (
    ("there", "their", "they're"),
    ("your", "you're"),
    ("its", "it's"),
    ("to", "too"),
    ("then", "than"),
    ("were", "where", "we're"),
    ("advice", "advise"),
    ("affect", "effect"),
    ("lose", "loose"),
)
_CATEGORY_BY_OPERATION = {
    edit_tags.CASE: "capitals",
    edit_tags.APOSTROPHE: "punctuation",
    edit_tags.SPELLING: "spelling",
    edit_tags.SPACING: "spelling",
    edit_tags.WORD_ORDER: "word order",
}
# The first category of each is the default, which also gets the probability of every category that is not listed.
_CATEGORIES_BY_OPERATION = {
    edit_tags.INSERT: ("missing word", "preposition", "verb form", "article", "punctuation"),
    edit_tags.DELETE: ("extra word", "preposition", "verb form"),
    edit_tags.INFLECT: ("word choice", "verb form", "agreement", "plural"),
    edit_tags.REPLACE: ("word choice", "preposition", "verb form", "agreement", "plural", "word order"),
}
_GENERAL_MESSAGES = {
    "spelling": "Check the spelling of this word.",
    "capitals": "Check the capital letters here.",
    "punctuation": "Check the punctuation here.",
    "article": 'Check "a", "an" or "the" here.',
    "preposition": 'Check the preposition here (a word like "in", "on" or "to").',
    "verb form": "Check the form or tense of the verb here.",
    "agreement": "This word must match the words that go with it. Is it about one, or more than one?",
    "plural": "Is this one, or more than one? Check the end of the word.",
    "word choice": "Check your choice of words here. Can you say it another way?",
    "word order": "Check the order of the words here.",
    "missing word": "Something is missing before this.",
    "extra word": "Check if you need this.",
}
_MESSAGES_BY_EDIT = {
    (edit_tags.INSERT, "article"): 'Add "a", "an" or "the" before this word.',
    (edit_tags.INSERT, "preposition"): 'A word like "in", "on" or "to" is missing before this.',
    (edit_tags.INSERT, "verb form"): "Part of the verb is missing before this.",
    (edit_tags.INSERT, "punctuation"): "Punctuation is missing before this.",
    (edit_tags.DELETE, "article"): "You do not need an article here.",
    (edit_tags.DELETE, "preposition"): "You do not need this preposition.",
    (edit_tags.DELETE, "punctuation"): "You do not need this punctuation mark.",
    (edit_tags.DELETE, "extra word"): "You do not need this.",
    (edit_tags.REPLACE, "preposition"): 'Use a different preposition (a word like "in", "on" or "to").',
    (edit_tags.INFLECT, "word choice"): "Use a different form of this word.",
    (edit_tags.INFLECT, "agreement"): "The verb must match its subject. Who or what does the action?",
    (edit_tags.APOSTROPHE, "punctuation"): "Check the apostrophe (') in this word.",
    (edit_tags.SPACING, "spelling"): "Check the spaces. Is this one word or two?",
}
_MESSAGES_BY_INFLECTION = {
    ("s", "plural"): "This is more than one. Use the plural.",
    ("base", "plural"): "Use the singular here, not the plural.",
    ("ing", "verb form"): 'Use the "-ing" form of this verb.',
    ("past", "verb form"): "Use the past form of this verb.",
}


def select_category(prediction: WordPrediction, word: str, *, is_misspelled: bool) -> str:
    """The likeliest category among those that the edit tag and `word` allow."""
    operation, argument = prediction.operation, prediction.argument
    edited = argument if operation == edit_tags.INSERT else word.lower()
    if operation in _CATEGORY_BY_OPERATION:
        return _CATEGORY_BY_OPERATION[operation]
    if edited and not edited[0].isalpha():
        return "punctuation"
    if edited in _ARTICLES and (argument in _ARTICLES or operation == edit_tags.DELETE):
        return "article"
    if is_misspelled and operation in (edit_tags.REPLACE, edit_tags.INFLECT):
        allowed: tuple[str, ...] = ("spelling", "verb form", "plural")
    elif operation == edit_tags.INSERT and argument:
        allowed = _CATEGORIES_BY_OPERATION[operation][:3]
    else:
        allowed = _CATEGORIES_BY_OPERATION[operation]
    probabilities = {category: prediction.category_probabilities[category] for category in allowed[1:]}
    probabilities[allowed[0]] = 1 - sum(probabilities.values())
    return max(probabilities, key=probabilities.__getitem__)


def compose_message(prediction: WordPrediction, words: Words, category: str) -> str:
    operation, argument, word = prediction.operation, prediction.argument, words.get_word(prediction.index)
    if homophones := _find_homophones(prediction, word):
        quoted = [f'"{homophone}"' for homophone in homophones]
        return f"{', '.join(quoted[:-1])} and {quoted[-1]} sound alike. Check which one you need."
    if prediction.tag_probability >= _MIN_NAMED_EDIT_PROBABILITY:
        if operation == edit_tags.CASE:
            return "Start this word with a capital letter." if word[0].islower() else "Use small letters here."
        if operation == edit_tags.INSERT and argument in _MARK_NAMES:
            if "\n" in words.get_gap(prediction.index):
                return f"Add {_MARK_NAMES[argument]} at the end of the line before this."
            if argument in ".?" and word.islower():
                return f"A new sentence starts here. Add {_MARK_NAMES[argument]} before it, and use a capital letter."
            return f"Add {_MARK_NAMES[argument]} before this."
        if operation == edit_tags.REPLACE and (word, argument) == (",", "."):
            return "End the sentence here with a period. Start the next one with a capital letter."
        if operation == edit_tags.INFLECT and (argument, category) in _MESSAGES_BY_INFLECTION:
            return _MESSAGES_BY_INFLECTION[argument, category]
    if prediction.operation_probability >= _MIN_NAMED_EDIT_PROBABILITY:
        return _MESSAGES_BY_EDIT.get((operation, category), _GENERAL_MESSAGES[category])
    return _GENERAL_MESSAGES[category]


def _find_homophones(prediction: WordPrediction, word: str) -> tuple[str, ...]:
    """Return the group of `word`, if its replacement is in that group or is a word that no tag names."""
    words = {word.lower(), prediction.argument or word.lower()}
    # "to" and "were" have many other errors, so they need the named replacement.
    if prediction.operation != edit_tags.REPLACE or words in ({"to"}, {"were"}):
        return ()
    return next((group for group in _HOMOPHONE_GROUPS if words.issubset(group)), ())
