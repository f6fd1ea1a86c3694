"""Teacher-facing descriptions of levels and flags. They are our own summary, not the raters' rubric."""

# For each trait: its summary, then the descriptions of levels 1 to 5. A short, simple essay can be flawless and still
# score low, so a level says what the writing shows, and never that it has errors or lacks them.
TRAIT_DESCRIPTIONS = {
    "cohesion": (
        "How ideas are ordered and linked.",
        "Shows first steps in ordering ideas.",
        "Orders some ideas, with a few links.",
        "Orders most ideas, with simple linking words.",
        "Connects sentences and paragraphs with varied links.",
        "Leads the reader throughout, with varied, exact links.",
    ),
    "syntax": (
        "How sentences are built.",
        "Shows first steps in building sentences.",
        "Shows some control of simple sentences.",
        "Shows control of simple sentences.",
        "Shows control of varied, longer sentences.",
        "Uses simple and complex sentences freely.",
    ),
    "vocabulary": (
        "The range of words, and how well they are chosen.",
        "Shows a very small range of words.",
        "Shows a small range of everyday words.",
        "Shows enough general words for the topic.",
        "Shows a good range, with some less common words.",
        "Shows a wide range of exact words.",
    ),
    "phraseology": (
        "Words that belong together: set phrases, collocations and idioms.",
        "Shows first steps in using phrases.",
        "Shows a few simple phrases.",
        "Shows common phrases.",
        "Shows varied phrases, most of them natural.",
        "Uses phrases and idioms for fine shades of meaning.",
    ),
    "grammar": (
        "Word forms and agreement: tenses, plurals, articles and prepositions.",
        "Shows first steps in using word forms.",
        "Shows some control of basic forms.",
        "Shows enough control to make the meaning clear.",
        "Shows good control of a range of forms.",
        "Shows strong control of a wide range of forms.",
    ),
    "conventions": (
        "Spelling, capitals and punctuation.",
        "Shows first steps in spelling and punctuation.",
        "Shows some control of basic spelling and punctuation.",
        "Shows enough control for the reader to follow.",
        "Shows good control of spelling and punctuation.",
        "Shows strong control, which helps the meaning.",
    ),
}

SIMILARITY_FLAG = "similar_to_classmate"

FLAG_DESCRIPTIONS = {
    "very_short": "It is very short, so the scores rest on little.",
    "repeated": "A long passage, or much of the essay, appears more than once.",
    "jumbled": "Part of it reads as shuffled words or a list of words.",
    "unrelated_passage": "One passage is unlike the rest, and may have been pasted in.",
    "unusual": "Its words or its length are far from the essays that the model learned from.",
    "copied_prompt": "It holds the whole prompt, or much of it is copied from there.",
    "ambiguous_content": "Part of it may be an outline, a pasted prompt or other text that is not the essay.",
    "multiple_files": "The student submitted several files, so this one may be only part of the essay.",
    "large_image": "It has a large picture, and any writing in the picture was not scored.",
    "off_prompt": "It does not seem to be about the prompt.",
    SIMILARITY_FLAG: "It shares a long passage with a classmate's essay. Either may be a copy, or both quote a source.",
}
