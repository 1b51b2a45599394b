"""Sets as bit masks, inside kernels."""

from hanabi_logs.engine.compiling import kernel


@kernel
def bit(index: int) -> int:
    return 1 << int(index)


@kernel
def count_bits(members: int) -> int:
    # LLVM turns this loop into one instruction.
    count = 0
    while members:
        members &= members - 1
        count += 1
    return count


@kernel
def without_copy(one: int, two: int, three: int, card: int) -> tuple[int, int, int]:
    """Take a copy of `card` (a one-bit set) from the sets of which 1, 2 and 3 copies are left."""
    return one & ~(card & ~two), two & ~(card & ~three), three & ~card


@kernel
def lowest(members: int) -> int:
    """The index of the lowest bit of a set that has members."""
    return count_bits((members & -members) - 1)


@kernel
def is_within(members: int, others: int) -> bool:
    """Whether a set has members, and all are among the others."""
    return members != 0 and not members & ~others
