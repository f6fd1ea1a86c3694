"""The TOML configuration file."""

import os
import tomllib
from pathlib import Path
from typing import Annotated, Literal, Self

import httpx
from pydantic import AfterValidator, Field, PositiveInt, ValidationError, field_validator, model_validator

from traitmark_client.schemas import Scores, StrictModel
from traitmark_connectors.errors import ConnectorError

TRAITS = tuple(Scores.model_fields)
_LOOPBACK_HOSTS = ("localhost", "127.0.0.1", "::1")


def _validate_url(text: str) -> str:
    try:
        url = httpx.URL(text)
    except httpx.InvalidURL as error:
        raise ValueError(str(error)) from None
    if url.scheme not in ("http", "https") or not url.host or url.userinfo or url.query or url.fragment:
        raise ValueError("give a base URL such as https://lms.example.edu, without credentials or a query")
    return text.rstrip("/")


BaseUrl = Annotated[str, AfterValidator(_validate_url)]
# Upper case only, so that a token pasted here by mistake is rejected rather than printed as a variable's name.
VariableName = Annotated[str, Field(pattern=r"^[A-Z_][A-Z0-9_]*$")]
Percent = Annotated[float, Field(ge=0, le=100)]
Weight = Annotated[float, Field(gt=0, allow_inf_nan=False)]


class TraitmarkConfig(StrictModel):
    url: BaseUrl
    key_env: VariableName = "TRAITMARK_KEY"


class LmsConfig(StrictModel):
    type: Literal["moodle", "canvas"]
    url: BaseUrl
    token_env: VariableName = "LMS_TOKEN"
    id_prefix: str = Field("", pattern=r"^[\w./:-]{0,40}$")
    concurrency: int = Field(4, ge=1, le=32)
    retry_seconds: float = Field(120, ge=0, le=3600)

    @field_validator("url")
    @classmethod
    def _require_https(cls, url: str) -> str:
        if httpx.URL(url).scheme == "http" and httpx.URL(url).host not in _LOOPBACK_HOSTS:
            raise ValueError("use https, because http would send the token and the essays unencrypted")
        return url


class CourseConfig(StrictModel):
    id: PositiveInt
    assignments: list[PositiveInt] | None = Field(None, min_length=1)
    prompt: str | None = Field(None, pattern=r"^[^\x00]*$")
    rubric: str | None = Field(None, min_length=1)
    # A string is a trait, or a criterion of `rubric`. A list of traits is read as equal weights.
    criteria: dict[str, str | dict[str, Weight]] = Field(default_factory=dict)
    percent_range: tuple[Percent, Percent] = (20, 100)

    @field_validator("criteria", mode="before")
    @classmethod
    def _convert_trait_lists(cls, criteria: object) -> object:
        if not isinstance(criteria, dict):
            return criteria
        return {
            name: dict.fromkeys(map(str, source), 1) if isinstance(source, list) else source
            for name, source in criteria.items()
        }

    @model_validator(mode="after")
    def _validate_sources(self) -> Self:
        for name, source in self.criteria.items():
            if isinstance(source, str) and self.rubric:
                continue
            traits = [source] if isinstance(source, str) else list(source)
            if not traits or not set(traits) <= set(TRAITS):
                raise ValueError(
                    f"criteria.{name} is {traits}. Use the traits {', '.join(TRAITS)}, or set `rubric` to use a "
                    "criterion of a Traitmark rubric"
                )
        if self.percent_range[0] >= self.percent_range[1]:
            raise ValueError(f"percent_range is {list(self.percent_range)}. Put the lower percentage first")
        return self


class Config(StrictModel):
    traitmark: TraitmarkConfig
    lms: LmsConfig
    courses: list[CourseConfig] = Field(min_length=1)

    @model_validator(mode="after")
    def _reject_duplicates(self) -> Self:
        seen: set[tuple[int, int | None]] = set()
        for course in self.courses:
            for key in [(course.id, id) for id in course.assignments or (None,)]:
                if key in seen:
                    subject = f"assignment {key[1]}" if key[1] else f"course {course.id} without `assignments`"
                    raise ValueError(f"{subject} is listed twice. Remove one entry")
                seen.add(key)
        return self

    def find_course_config(self, course_id: int, assignment_id: int) -> CourseConfig | None:
        """Return the entry that lists `assignment_id`, or else the entry for the whole course."""
        entries = [course for course in self.courses if course.id == course_id]
        listing_entry = next((course for course in entries if assignment_id in (course.assignments or ())), None)
        return listing_entry or next((course for course in entries if course.assignments is None), None)


def load_config(path: Path) -> Config:
    try:
        return Config.model_validate(tomllib.loads(path.read_bytes().decode("utf-8-sig")))
    except UnicodeDecodeError:
        raise ConnectorError(f"{path} is not UTF-8 text. Save it as UTF-8.") from None
    except tomllib.TOMLDecodeError as error:
        raise ConnectorError(f"{path} is not valid TOML: {error}.") from None
    except ValidationError as error:
        # The input values are omitted, because one may be a token.
        problems = (
            f"{'.'.join(map(str, problem['loc'])) or 'courses'}: {problem['msg'].removeprefix('Value error, ')}"
            for problem in error.errors()
        )
        raise ConnectorError(f"{path}: {'; '.join(problems)}.") from None


def read_secret(variable_name: str, config_key: str) -> str:
    secret = os.environ.get(variable_name, "").strip()
    if not secret or not secret.isascii() or not secret.isprintable():
        raise ConnectorError(
            f"Set the environment variable {variable_name}, which `{config_key}` names, to one line of ASCII text."
        )
    return secret
