"""Games from hanab.live, or another server that runs its code. Nothing else uses the network."""

from hanabi_logs.formats.fetching.games import (
    DownloadReport,
    download,
    download_best_on_seed,
    download_variants,
)
from hanabi_logs.formats.fetching.server import ServerError, configured_server

__all__ = [
    "DownloadReport",
    "ServerError",
    "configured_server",
    "download",
    "download_best_on_seed",
    "download_variants",
]
