"""Validation of request bodies that are built from command-line input."""

from pydantic import BaseModel, ValidationError

from traitmark.domain.errors import InputError


def build_request[Schema: BaseModel](schema: type[Schema], **fields: object) -> Schema:
    """Validate `fields` against `schema`, and raise InputError with the first invalid field."""
    try:
        return schema.model_validate(fields)
    except ValidationError as error:
        first_error = error.errors()[0]
        raise InputError(f"{first_error['loc'][0]}: {first_error['msg']}.") from None
