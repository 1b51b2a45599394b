"""Kernels on a machine where the usual cache folder cannot be written."""

import tempfile
from pathlib import Path

import numba
import pytest

from hanabi_logs.engine import compiling

pytestmark = pytest.mark.skipif(numba.config.DISABLE_JIT, reason="nothing is compiled")


def double(number):
    return 2 * number


@pytest.fixture(autouse=True)
def _no_home(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("HOME", str(tmp_path / "file" / "home"))
    monkeypatch.delenv("XDG_CACHE_HOME", raising=False)
    monkeypatch.setattr(numba.config, "CACHE_DIR", "")
    monkeypatch.setattr(compiling, "_cache_folder", compiling._cache_folder.__wrapped__)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))


def cached(folder):
    return list(Path(folder).rglob("*.nbi"))


def test_the_code_is_kept_in_a_private_temporary_folder(tmp_path):
    assert compiling.kernel(double)(4) == 8
    (folder,) = tmp_path.glob("hanabi-logs-*")
    assert cached(folder) and folder.stat().st_mode & 0o777 == 0o700


def test_a_folder_that_others_can_write_is_not_trusted(tmp_path):
    compiling._private_temporary_folder().chmod(0o777)
    assert compiling.kernel(double)(4) == 8
    assert not cached(tmp_path)


def test_with_nowhere_to_write_it_is_compiled_for_this_run(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "file"))
    assert compiling.kernel(double)(4) == 8
