"""For each error category: the trait that it counts against, its weight in the summary, and advice for the student."""

from dataclasses import dataclass


@dataclass(frozen=True)
class CategoryDescription:
    trait: str
    # How much one error counts when ranking what to practice. Errors that follow a teachable rule count more.
    weight: float
    advice: str


CATEGORY_DESCRIPTIONS = {
    "spelling": CategoryDescription(
        "conventions", 1.0, "Make a list of the words that you spell wrong, and write each one again."
    ),
    "capitals": CategoryDescription(
        "conventions",
        1.0,
        'Use a capital letter to start a sentence, for names and for "I". Use small letters elsewhere.',
    ),
    "punctuation": CategoryDescription(
        "conventions", 0.8, "Read your sentences aloud. Check each period, comma and apostrophe."
    ),
    "article": CategoryDescription(
        "grammar", 1.0, 'Check the small word before each noun: "a", "an", "the", or no word at all.'
    ),
    "preposition": CategoryDescription(
        "grammar", 1.0, 'Learn small words such as "in", "on" and "to" together with the words around them.'
    ),
    "verb form": CategoryDescription(
        "grammar", 1.3, "Check each verb. Is it about the past, now or the future? Which word comes before it?"
    ),
    "agreement": CategoryDescription(
        "grammar", 1.3, 'Make words match: "she walks" but "they walk", "this book" but "these books".'
    ),
    "plural": CategoryDescription("grammar", 1.2, "For each noun, ask: is it one, or more than one?"),
    "word choice": CategoryDescription(
        "vocabulary", 0.7, "When you are not sure of a word, read its examples in a dictionary."
    ),
    "word order": CategoryDescription(
        "syntax", 1.3, "Check the order of your words. Most sentences say who, then the verb, then the rest."
    ),
    "missing word": CategoryDescription(
        "syntax", 1.1, "Read slowly and look for gaps. Does each sentence have a subject and a verb?"
    ),
    "extra word": CategoryDescription(
        "syntax", 0.8, "Read slowly, and take out words that the sentence does not need."
    ),
}
