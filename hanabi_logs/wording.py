"""Small pieces of English that every layer may use."""


def counted(count: int, noun: str) -> str:
    """`1 game`, `1,200 games`."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
