"""Resolution of the server's URL and API key."""

from pathlib import Path

import httpx

from traitmark.domain.errors import TraitmarkError
from traitmark.settings import Settings, load_settings
from traitmark_cli.options import DEFAULT_PORT


def resolve_server(data_dir: Path | None, key: str | None = None) -> tuple[str, str]:
    """Return the URL and a key, from the environment or else from the data directory of a local `serve`."""
    settings = load_settings(data_dir=data_dir)
    url = settings.url or _read_optional_file(settings.url_file) or f"http://127.0.0.1:{DEFAULT_PORT}"
    return url, key or _resolve_admin_key(settings, url)


def _resolve_admin_key(settings: Settings, url: str) -> str:
    if settings.admin_key:
        return settings.admin_key.get_secret_value()
    # The key in the data directory is never sent to another host.
    is_local = httpx.URL(url).host in ("127.0.0.1", "localhost", "::1") or url == _read_optional_file(settings.url_file)
    if is_local and (key := _read_optional_file(settings.admin_key_file)):
        return key
    raise TraitmarkError(
        f"No key for {url}. Set TRAITMARK_ADMIN_KEY, or give the --data-dir of a local `traitmark serve`."
    )


def _read_optional_file(path: Path) -> str | None:
    return path.read_text().strip() if path.is_file() else None
