from contextlib import suppress

import pytest

from traitmark.checkpoints.atomic import atomic_directory, atomic_file
from traitmark.domain.errors import InputError


def test_a_file_is_replaced_only_when_the_block_succeeds(tmp_path):
    path = tmp_path / "scores.csv"
    path.write_text("old")
    with suppress(KeyboardInterrupt), atomic_file(path) as temporary_path:
        temporary_path.write_text("truncated")
        raise KeyboardInterrupt
    assert (path.read_text(), list(tmp_path.iterdir())) == ("old", [path])
    with atomic_file(path) as temporary_path:
        temporary_path.write_text("new")
        assert path.read_text() == "old"
    assert (path.read_text(), list(tmp_path.iterdir())) == ("new", [path])


def test_a_directory_appears_only_when_the_block_succeeds_and_is_never_overwritten(tmp_path):
    path = tmp_path / "model"
    with suppress(KeyboardInterrupt), atomic_directory(path) as temporary_directory:
        (temporary_directory / "weights").write_text("truncated")
        raise KeyboardInterrupt
    assert list(tmp_path.iterdir()) == []
    with atomic_directory(path) as temporary_directory:
        (temporary_directory / "weights").write_text("complete")
        assert not path.exists()
    with pytest.raises(InputError, match="never overwritten"), atomic_directory(path):
        pass
    assert (path / "weights").read_text() == "complete"
