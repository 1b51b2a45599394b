"""Replacing and reading a file that other programs use too.

Windows refuses to replace a file that anyone has open, and to open one that is being replaced.
Our readers and virus scanners let go within moments, so both are tried again for a while.
"""

import errno
import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tenacity import Retrying, retry_if_exception_type, stop_after_delay, wait_random_exponential

PATIENCE_SECONDS = 3.0


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A draft that takes the file's place when it is whole. An error names `path`."""
    target = Path(os.path.realpath(path))
    target.parent.mkdir(parents=True, exist_ok=True)
    draft = target.with_name(f".{secrets.token_hex(8)}.draft")
    try:
        yield draft
        with draft.open("rb+") as file:
            os.fsync(file.fileno())  # some disks say only now that they are full
        if target.exists():
            shutil.copymode(target, draft)
        replace_shared(draft, target)
    except OSError as error:
        if error.errno and error.filename in (None, str(draft)):
            error.filename = str(path)
        raise
    finally:
        if draft.exists():
            draft.unlink()


def replace_shared(draft: Path, target: Path) -> None:
    """Put the draft in the target's place, in one step."""
    try:
        _patiently()(draft.replace, target)
    except PermissionError:
        reason = "it is read-only, or another program has it open. Close it there and try again"
        raise PermissionError(errno.EACCES, reason, str(target)) from None


def read_shared(path: Path) -> bytes:
    return _patiently()(path.read_bytes)


def _patiently() -> Retrying:
    return Retrying(
        retry=retry_if_exception_type(PermissionError),
        wait=wait_random_exponential(multiplier=0.005, max=0.2),
        stop=stop_after_delay(PATIENCE_SECONDS),
        reraise=True,
    )
