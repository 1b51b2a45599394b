"""The meanings of number 5 off the chop, which some variants turn off or add to."""

FIVE_MOVES = (
    *("five_stall", "five_chop_move", "early_five_chop_move"),
    *("five_pull", "five_number_ejection", "five_number_discharge"),
)
