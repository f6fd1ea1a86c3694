"""`serve --demo`: score the example essays and print a curl command."""

import json
import shlex
from importlib.resources import files

from traitmark.domain.rubric import TRAITS
from traitmark.schemas import CreatedKey, Key, NewKey
from traitmark_cli.admin.admin_client import AdminClient
from traitmark_cli.terminal import print_table
from traitmark_client import Client

_CURL_ESSAY = "I think that schools should start later, because students learn more when they have slept enough."


def run_demo(url: str, admin_key: str) -> None:
    """Use the `demo` tenant, so that the examples never appear in a school's results."""
    key = _rotate_demo_key(AdminClient(url, admin_key, tenant="demo"))
    rows = []
    with Client(url, key) as client:
        for example in sorted((files("traitmark_cli") / "examples").iterdir(), key=lambda example: example.name):
            essay = client.wait(client.submit(example.read_text(encoding="utf-8")).id, timeout=60)
            rows.append([example.name, *(f"{getattr(essay.scores, trait):.2f}" for trait in TRAITS)])
    print()
    print_table(["essay", *TRAITS], rows, "Three model-written examples, scored over HTTP")
    headers = [f"Authorization: Bearer {key}", "Content-Type: application/json", "Prefer: wait=10"]
    header_arguments = [argument for header in headers for argument in ("-H", header)]
    command = shlex.join(["curl", "-s", f"{url}/v1/essays", *header_arguments, "-d", json.dumps({"text": _CURL_ESSAY})])
    print(f"Score your own:\n\n{command}\n\nCtrl-C stops the service.", flush=True)


def _rotate_demo_key(admin_client: AdminClient) -> str:
    """Create a demo key, revoke the earlier ones, and return the new secret."""
    new_key = admin_client.send_request(CreatedKey, "POST", "keys", body=NewKey(role="scoring", label="demo"))
    for key in admin_client.send_request(list[Key], "GET", "keys"):
        if key.label == "demo" and key.id != new_key.id and not key.revoked_at:
            admin_client.send_request(Key, "DELETE", f"keys/{key.id}")
    return new_key.key
