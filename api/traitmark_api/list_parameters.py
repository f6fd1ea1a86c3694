"""The query parameters that the list routes share."""

from typing import Annotated

from fastapi import Query

from traitmark_client.limits import MAX_NAME_CHARACTERS

Cursor = Annotated[str, Query(description="The `cursor` of the previous page, unchanged.")]
ListSize = Annotated[int, Query(ge=1, le=200)]
Search = Annotated[
    str,
    Query(
        max_length=MAX_NAME_CHARACTERS,
        pattern=r"^[^\x00]*$",
        description="Words that must all occur, in any case and with or without accents.",
    ),
]
