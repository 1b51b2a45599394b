"""The five tables, the Parquet folder that stores them, and bulk import."""

from hanabi_logs.library.annotations import Annotations
from hanabi_logs.library.checking import check_library
from hanabi_logs.library.errors import LibraryError, UnknownGameError
from hanabi_logs.library.library import Library, library_folder
from hanabi_logs.library.outdated import Outdated
from hanabi_logs.library.rebuilding import rebuild_library
from hanabi_logs.library.report import ImportRemark, ImportReport, Topic
from hanabi_logs.library.schemas import TABLES, schema_of
from hanabi_logs.library.tables import tables_of
from hanabi_logs.library.teams import StoredTeam
from hanabi_logs.wording import counted

__all__ = [
    "TABLES",
    "Annotations",
    "ImportRemark",
    "ImportReport",
    "Library",
    "LibraryError",
    "Outdated",
    "StoredTeam",
    "Topic",
    "UnknownGameError",
    "check_library",
    "counted",
    "library_folder",
    "rebuild_library",
    "schema_of",
    "tables_of",
]
