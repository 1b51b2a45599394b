"""What an import or a new review was asked for, and what that means for a stored game."""

from collections.abc import Collection
from typing import NamedTuple, Self

from hanabi_logs.library.recipe import Recipe
from hanabi_logs.review import Settings

# The fields of a recipe that each setting decides.
_DECIDES = {"conventions": ("conventions_asked", "conventions_toml"), "effort": ("effort",)}
_EVERY_SETTING = ("quick", *_DECIDES["conventions"], *_DECIDES["effort"])


class Request(NamedTuple):
    recipe: Recipe  # for a game that has no full review yet
    keep: tuple[str, ...] = ()  # the fields in which a stored full review's recipe stands
    again: bool = False  # review every stored game, whatever review it has, and add none

    @classmethod
    def to_import(cls, settings: Settings, given: Collection[str] = ()) -> Self:
        """A setting at its default changes no stored game, unless `given` names it."""
        recipe = Recipe.of(settings)
        return cls(recipe, _EVERY_SETTING if settings.quick else _not_given(settings, given))

    @classmethod
    def to_review_again(cls, settings: Settings) -> Self:
        keep = () if settings.quick else _not_given(settings, ["conventions"])
        return cls(Recipe.of(settings), keep, again=True)

    @classmethod
    def to_bring_up_to_date(cls, *, quick: bool) -> Self:
        return cls(Recipe.of(Settings(quick=quick)), _EVERY_SETTING, again=True)

    def recipe_for(self, stored: Recipe) -> Recipe:
        if stored.quick:
            return self.recipe
        return self.recipe._replace(**{field: getattr(stored, field) for field in self.keep})


def _not_given(settings: Settings, given: Collection[str]) -> tuple[str, ...]:
    default = Settings()
    at_default = (name for name in _DECIDES if getattr(settings, name) == getattr(default, name))
    return tuple(field for name in at_default if name not in given for field in _DECIDES[name])
