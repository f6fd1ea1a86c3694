"""A platform's nightly job: submit the day's essays, and copy every new result into a gradebook.

    TRAITMARK_URL=... TRAITMARK_KEY=... python nightly_sync.py submissions gradebook.db

`submissions` contains one file per essay, as ASSIGNMENT/STUDENT.docx or any other supported type. The job is
idempotent: a rerun, even after a crash, creates no duplicate and misses no result.
"""

import hashlib
import os
import sqlite3
import sys
from pathlib import Path

from traitmark_client import Client

SCHEMA = """
CREATE TABLE IF NOT EXISTS marks (essay PRIMARY KEY, assignment, student, status, levels, reason);
CREATE TABLE IF NOT EXISTS feed (id PRIMARY KEY, cursor);
INSERT OR IGNORE INTO feed VALUES (1, '');
"""


def submit_essays(client: Client, directory: Path) -> list[str]:
    essay_ids = []
    for path in sorted(directory.glob("*/[!.]*")):
        assignment_id, student_id = path.parent.name, path.stem
        # A changed file is a new attempt. An unchanged file returns the existing essay.
        external_id = f"{assignment_id}/{student_id}/{hashlib.sha256(path.read_bytes()).hexdigest()[:12]}"
        essay = client.submit_file(path, external_id=external_id, assignment_id=assignment_id, student_id=student_id)
        essay_ids.append(essay.id)
    return essay_ids


def store_new_results(client: Client, gradebook: sqlite3.Connection) -> int:
    (cursor,) = gradebook.execute("SELECT cursor FROM feed").fetchone()
    result_count = 0
    for page in client.feed(cursor):
        with gradebook:  # One transaction stores the results and the cursor.
            for essay in page.essays:
                levels = essay.levels and essay.levels.model_dump_json()
                row = (essay.id, essay.assignment_id, essay.student_id, essay.status, levels, essay.reason)
                gradebook.execute("INSERT OR REPLACE INTO marks VALUES (?, ?, ?, ?, ?, ?)", row)
            gradebook.execute("UPDATE feed SET cursor = ?", (page.cursor,))
        result_count += len(page.essays)
    return result_count


if __name__ == "__main__":
    gradebook = sqlite3.connect(sys.argv[2])
    gradebook.executescript(SCHEMA)
    with Client(os.environ["TRAITMARK_URL"], os.environ["TRAITMARK_KEY"]) as client:
        for essay_id in submit_essays(client, Path(sys.argv[1])):
            client.wait(essay_id, timeout=3600)
        print(f"{store_new_results(client, gradebook)} new results.")
