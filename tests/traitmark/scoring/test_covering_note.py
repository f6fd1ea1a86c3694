import pytest

from traitmark.scoring.screening.validation import get_unscorable_reason


@pytest.mark.parametrize(
    "text",
    [
        "Hi Ms. Park, I attach my essay about summer jobs. Sorry it is late, I was sick all the week.",
        "Good morning teacher.\n\nPlease see the attached document. I hope you like it. Have a nice day!",
        "I could not paste it here so you can read all of it at https://docs.example/d/1a2b thank you",
        "My homework is in two files because the first one was too big for the website.",
    ],
)
def test_covering_note_is_unscorable(text):
    assert "a note about a file" in get_unscorable_reason(text)


@pytest.mark.parametrize(
    "text",
    [
        "Dear principal, I think we need more time for lunch. Please change the rule. Thank you for reading.",
        "This is my essay about dogs. Dogs are good friend for the people. They play with the childs and they "
        "protect the house in the night. My dog is brown and he like run in the park with me.",
        "I am attached to my grandmother because she teach me how to cook and how to be a good person.",
    ],
)
def test_short_essay_is_not_a_covering_note(text):
    assert get_unscorable_reason(text) is None
