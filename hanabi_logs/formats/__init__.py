"""Logs in every format, from bytes to `Game` and back."""

from hanabi_logs.formats.decoding import decode
from hanabi_logs.formats.fetching import (
    DownloadReport,
    configured_server,
    download,
    download_variants,
)
from hanabi_logs.formats.link_writer import link_losses, replay_link, write_link
from hanabi_logs.formats.notation import (
    notation_header,
    notation_names,
    parse_notation,
    write_notation,
)
from hanabi_logs.formats.pieces import Piece, Skipped
from hanabi_logs.formats.reading import read_bytes, read_path
from hanabi_logs.formats.scanning import scan, scan_bytes
from hanabi_logs.formats.site_import import site_json_losses, write_site_json
from hanabi_logs.formats.site_json_writer import write_json

__all__ = [
    "DownloadReport",
    "Piece",
    "Skipped",
    "configured_server",
    "decode",
    "download",
    "download_variants",
    "link_losses",
    "notation_header",
    "notation_names",
    "parse_notation",
    "read_bytes",
    "read_path",
    "replay_link",
    "scan",
    "scan_bytes",
    "site_json_losses",
    "write_json",
    "write_link",
    "write_notation",
    "write_site_json",
]
