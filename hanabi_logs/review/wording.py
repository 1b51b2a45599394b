"""Small phrases that findings share."""


def points_text(points: float) -> str:
    """`1 point`, `2 points`, `8.3 points`."""
    return f"{round(points, 1):g} point{'' if points == 1 else 's'}"


def chance_text(chance: float) -> str:
    """`40%`. Only a certainty is given as 0% or 100%."""
    if 0 < chance < 0.005:
        return "under 1%"
    return "over 99%" if 0.995 <= chance < 1 else f"{chance:.0%}"


def turns_text(turns: list[int]) -> str:
    """`turn 4`, `turns 4, 9 and 12`."""
    *earlier, last = map(str, turns)
    return f"turns {', '.join(earlier)} and {last}" if earlier else f"turn {last}"
