"""How a game was reviewed: all that is needed to review it the same way again, anywhere."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple, Self

from hanabi_logs.conventions import BUILT_IN, load_profile
from hanabi_logs.review import ANALYSER_VERSION, Settings


class Recipe(NamedTuple):
    """The fields are columns of `games`."""

    quick: bool = True
    conventions_asked: str = "none"  # a profile's name, or the bare name of a team's file
    conventions_toml: str | None = None  # that file's text
    effort: int = 1
    analyser_version: int = ANALYSER_VERSION

    @classmethod
    def of(cls, settings: Settings) -> Self:
        if settings.quick:
            return cls()
        if settings.conventions_toml is not None or settings.conventions in BUILT_IN:
            return cls(False, settings.conventions, settings.conventions_toml, settings.effort)
        load_profile(settings.conventions)  # explains a wrong name or a faulty file
        path = Path(settings.conventions).expanduser()
        return cls(False, path.name, path.read_text("utf-8-sig"), settings.effort)

    @classmethod
    def stored_in(cls, row: Mapping[str, Any]) -> Self:
        return cls._make(row[field] for field in cls._fields)

    def today(self) -> Self:
        """The same settings, in the hands of this version's analyser."""
        return self._replace(analyser_version=ANALYSER_VERSION)

    def improves_on(self, stored: "Recipe") -> bool:
        """Whether an import should review a stored game again. It never makes a review poorer."""
        if self.quick != stored.quick:
            return stored.quick
        return (
            self.conventions_asked != stored.conventions_asked
            or self.conventions_toml != stored.conventions_toml
            or self.effort > stored.effort
            or self.analyser_version > stored.analyser_version
        )

    def settings(self) -> Settings:
        """The settings to review with. They hold a team's file, as the original may be gone."""
        return Settings(
            conventions=self.conventions_asked,
            conventions_toml=self.conventions_toml,
            effort=self.effort,
            quick=self.quick,
        )


QUICK = Recipe()
