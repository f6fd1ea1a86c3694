"""Parse a spreadsheet in a subprocess with resource limits: a 5 kB file can allocate gigabytes of cells."""

import io
import json
import os
import shutil
import signal
import subprocess
import sys
import threading
import weakref
from collections.abc import Iterator
from tempfile import TemporaryFile
from typing import BinaryIO

lazy from python_calamine import CalamineError, CalamineWorkbook

from traitmark.domain.errors import InputError, TooLargeError

# Half of the 1 GB bound on the API, which includes this subprocess.
_MAX_MEMORY_BYTES = 500_000_000
_MAX_CPU_SECONDS = 60
_TIMEOUT_SECONDS = 300
_UNREADABLE_EXIT_CODE = 3
_LONG_ROW_EXIT_CODE = 4
_MAX_OUTPUT_BYTES = 1_000_000_000
# One subprocess at a time, so that the memory limit is also their total.
_PROCESS_LOCK = threading.Lock()


type Row = tuple[int, list[object]]


def read_spreadsheet(file: BinaryIO, name: str, max_row_characters: int) -> dict[str, Iterator[Row]]:
    """Return the non-empty `(row_number, values)` pairs of each sheet, keyed by sheet title."""
    output = _SheetFile()
    with TemporaryFile() as input_file:
        shutil.copyfileobj(file, input_file)
        input_file.seek(0)
        command = [sys.executable, "-P", "-m", __name__, str(max_row_characters)]
        # Printing a Rust backtrace deadlocks at the memory limit.
        environment = os.environ | {"RUST_BACKTRACE": "0"}
        with _PROCESS_LOCK:
            process = subprocess.run(
                command, stdin=input_file, stdout=output.file, stderr=subprocess.DEVNULL, env=environment
            )
    if process.returncode == _UNREADABLE_EXIT_CODE:
        raise InputError(f"{name} is encrypted, corrupt or not a spreadsheet. Save it again as .xlsx or .csv.")
    if process.returncode == _LONG_ROW_EXIT_CODE:
        raise TooLargeError(f"A row of {name} exceeds the limit of {max_row_characters:,} characters.")
    if process.returncode:
        raise TooLargeError(
            f"{name} takes more than {_MAX_MEMORY_BYTES:,} bytes or {_MAX_CPU_SECONDS} seconds to open. "
            "Look for a stray cell far from the table, or save it as .csv."
        )
    return output.index_sheets()


class _SheetFile:
    """The subprocess's JSON lines: each sheet's title, then its rows. It is open while any row iterator is alive."""

    def __init__(self) -> None:
        self.file = TemporaryFile()  # noqa: SIM115
        weakref.finalize(self, self.file.close)

    def index_sheets(self) -> dict[str, Iterator[Row]]:
        self.file.seek(0)
        return {json.loads(line): self._read_rows(self.file.tell()) for line in self.file if line.startswith(b'"')}

    def _read_rows(self, offset: int) -> Iterator[Row]:
        while self.file.seek(offset) and (line := self.file.readline()).startswith(b"["):
            offset += len(line)
            row_number, values = json.loads(line)
            yield row_number, values


def _print_sheets(max_row_characters: int) -> None:
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (_MAX_MEMORY_BYTES, _MAX_MEMORY_BYTES))
        resource.setrlimit(resource.RLIMIT_CPU, (_MAX_CPU_SECONDS, _MAX_CPU_SECONDS))
        resource.setrlimit(resource.RLIMIT_FSIZE, (_MAX_OUTPUT_BYTES, _MAX_OUTPUT_BYTES))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # a core dump would contain essays
        signal.alarm(_TIMEOUT_SECONDS)  # a blocked process never reaches RLIMIT_CPU, and holds _PROCESS_LOCK
    try:
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(sys.stdin.buffer.read()))
        for title in workbook.sheet_names:
            rows = workbook.get_sheet_by_name(title, load_merged_cells=False).to_python(skip_empty_area=False)
            print(json.dumps(title))
            for row_number, row in enumerate(rows, 1):
                if row.count("") < len(row):
                    if sum(len(value) for value in row if isinstance(value, str)) > max_row_characters:
                        sys.exit(_LONG_ROW_EXIT_CODE)
                    print(json.dumps((row_number, row), default=str))
    except CalamineError as error:
        sys.exit(1 if "limit exceeded" in str(error) else _UNREADABLE_EXIT_CODE)


if __name__ == "__main__":
    _print_sheets(int(sys.argv[1]))
