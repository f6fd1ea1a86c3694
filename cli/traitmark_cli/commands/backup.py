"""`backup` and `restore`."""

import os
import sys
from pathlib import Path
from typing import Annotated

import typer

from traitmark.domain.errors import InputError, TraitmarkError
from traitmark_cli.commands.serve import lock_data_directory
from traitmark_cli.options import DataDirOption
from traitmark_cli.terminal import print_stderr
lazy from traitmark.checkpoints.atomic import atomic_file
lazy from traitmark.services.backups.backup import write_backup
lazy from traitmark.services.backups.restore import restore_backup
lazy from traitmark.settings import load_settings

_STANDARD_STREAM = Path("-")


def back_up_service(
    output_path: Annotated[Path, typer.Option("--output", "-o", help="A new zip file, or - for standard output.")],
    data_dir: DataDirOption = None,
) -> None:
    """Write one consistent copy of the database and the checkpoints. The service may be running."""
    settings = load_settings(data_dir=data_dir)
    if output_path == _STANDARD_STREAM:
        if sys.stdout.isatty():
            raise InputError("Standard output is a terminal. Redirect it to a file, and pass -T to `docker compose`.")
        load_errors = write_backup(settings, sys.stdout.buffer)
    elif output_path.exists():
        raise InputError(f"{output_path} exists. A backup overwrites nothing: give --output a new file name.")
    else:
        with atomic_file(output_path) as temporary_path:
            temporary_path.touch(mode=0o600)
            with temporary_path.open("wb") as file:
                load_errors = write_backup(settings, file)
                file.flush()
                os.fsync(file.fileno())
        print_stderr(f"Wrote {output_path}, {output_path.stat().st_size / 1e6:,.1f} MB.")
    if load_errors:
        details = "".join(f"\n{version}: {load_error}" for version, load_error in load_errors.items())
        raise TraitmarkError(f"The backup has the whole database, but lacks these models:{details}")


def restore_service(
    path: Annotated[Path, typer.Argument(help="A file from `traitmark backup`, or - for standard input.")],
    data_dir: DataDirOption = None,
) -> None:
    """Replace the database with a backup's, and reapply later erasures and revocations. Stop the service first."""
    settings = load_settings(data_dir=data_dir)
    with lock_data_directory(settings):
        report = restore_backup(settings, sys.stdin.buffer if path == _STANDARD_STREAM else path)
    print("Restored the backup.")
    if counts := report.replayed:
        print(
            f"Reapplied from the replaced database: {counts.essays:,} erased essays, {counts.keys:,} revoked keys, "
            f"{counts.tenants:,} deleted tenants and {counts.consents:,} withdrawals of consent."
        )
    else:
        print("No readable database was replaced. Repeat any erasure or revocation that was made after the backup.")
    if report.unreadable_path:
        print(f"The unreadable database is now {report.unreadable_path}. It may contain essays: delete it when done.")
    for version in report.missing_versions:
        print_stderr(f"The backup lacks model {version}. If the store lacks it too, use `traitmark admin import`.")
