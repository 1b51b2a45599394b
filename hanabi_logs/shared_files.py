"""Replacing and reading a file that other programs use too.

Windows refuses to replace a file that anyone has open, and to open one that is being replaced.
Our readers and virus scanners let go within moments, so both are tried again for a while.
"""

import errno
from pathlib import Path

from tenacity import Retrying, retry_if_exception_type, stop_after_delay, wait_random_exponential

PATIENCE_SECONDS = 3.0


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
