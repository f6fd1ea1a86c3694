"""Settings, from TRAITMARK_* environment variables."""

import secrets
from pathlib import Path
from typing import Any, Literal

from platformdirs import user_data_path
from pydantic import DirectoryPath, Field, SecretStr, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict

from traitmark.domain.devices import Device
from traitmark.domain.errors import InputError


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="TRAITMARK_", env_ignore_empty=True)

    data_dir: Path = Field(default_factory=lambda: user_data_path("traitmark"))
    database_url: str | None = Field(None, repr=False)
    broker_url: str | None = Field(None, repr=False)
    checkpoint_url: str | None = None
    admin_key: SecretStr | None = None
    url: str | None = None
    log_level: Literal["debug", "info", "warning", "error"] = "info"

    device: Device = "auto"
    cores: int | None = Field(None, ge=1)
    batch_tokens: int | None = Field(None, ge=1)
    lease_seconds: float = Field(15, ge=1)
    loaded_models: int = Field(3, ge=2)
    # None is the bundled error detector.
    detector: DirectoryPath | Literal["none"] | None = None
    pin_days: float = Field(60, gt=0)

    max_backlog: int = Field(250_000, ge=1)
    max_requests_per_second: int = Field(10_000, ge=1)

    @property
    def admin_key_file(self) -> Path:
        return self.data_dir / "admin.key"

    @property
    def url_file(self) -> Path:
        """The file to which `serve` writes its URL, for commands on the same host."""
        return self.data_dir / "url"

    def ensure_directory(self, *names: str) -> Path:
        """Create and return a subdirectory of `data_dir`, with mode 0700 because it holds children's essays."""
        self.data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
        path = self.data_dir.resolve().joinpath(*names)
        path.mkdir(mode=0o700, parents=True, exist_ok=True)
        return path

    def get_or_create_admin_key(self) -> str:
        """Return `admin_key` if it is set, or else the key in `admin_key_file`, which is generated on first use."""
        if self.admin_key:
            return self.admin_key.get_secret_value()
        self.ensure_directory()
        self.admin_key_file.touch(mode=0o600)
        if not self.admin_key_file.read_text().strip():
            self.admin_key_file.write_text(generate_secret() + "\n")
        return self.admin_key_file.read_text().strip()


def generate_secret() -> str:
    return "tm_" + secrets.token_hex(24)


def load_settings(**overrides: Any) -> Settings:
    try:
        return Settings(**{name: value for name, value in overrides.items() if value is not None})
    except ValidationError as error:
        first_error = error.errors()[0]
        raise InputError(f"TRAITMARK_{str(first_error['loc'][0]).upper()}: {first_error['msg']}.") from None
