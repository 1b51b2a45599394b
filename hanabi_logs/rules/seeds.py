"""hanab.live's seeded shuffle: a CRC of the seed starts Go's classic `math/rand` generator."""

from collections.abc import Iterator
from functools import cache
from itertools import islice

from hanabi_logs.rules.variant import Variant

_WORD = 2**64 - 1
_CRC64_XZ = 0xC96C5795D7870F42
_PRIME = 2**31 - 1
_LEHMER_MULTIPLIER = 48271
_SEED_FOR_ZERO = 89482311
_LENGTH = 607  # words in the lagged Fibonacci generator's state
_FEED = 334
_WARM_UP_STEPS = 7_800_000_000_000
# Bytes per polynomial coefficient in a big integer: room for a sum of 607 products of two words.
_LIMB = 18


def seeded_deck(variant: Variant, seed: str) -> bytes:
    """The deck that hanab.live deals for this seed, top card first."""
    outputs = _outputs(_seed_number(seed))
    deck = bytearray(variant.deck)
    for index in range(len(deck)):
        other = _number_below(index + 1, outputs)
        deck[index], deck[other] = deck[other], deck[index]
    return bytes(deck)


def _seed_number(seed: str) -> int:
    text = seed.encode(errors="replace")
    crc = _WORD
    for byte in text[len("legacy-1-") :] if seed.startswith("legacy-") else text:
        crc ^= byte
        for _ in range(8):
            crc = crc >> 1 ^ (_CRC64_XZ if crc & 1 else 0)
    signed = int.from_bytes((crc ^ _WORD).to_bytes(8), signed=True)
    return signed % _PRIME or _SEED_FOR_ZERO


def _number_below(bound: int, outputs: Iterator[int]) -> int:
    unbiased = 2**31 - 2**31 % bound
    return next(output for output in outputs if output < unbiased) % bound


def _outputs(seed: int) -> Iterator[int]:
    state = [word ^ mask for word, mask in zip(_words(seed, 20), _warmed_up_state(), strict=True)]
    step = 0
    while True:
        step += 1
        feed = (_FEED - step) % _LENGTH
        state[feed] = (state[feed] + state[-step % _LENGTH]) & _WORD
        yield state[feed] >> 32 & _PRIME


def _lehmer(seed: int) -> Iterator[int]:
    while True:
        seed = seed * _LEHMER_MULTIPLIER % _PRIME
        yield seed


def _words(seed: int, shift: int) -> list[int]:
    numbers = islice(_lehmer(seed), 20, 20 + 3 * _LENGTH)
    triples = zip(numbers, numbers, numbers, strict=True)
    return [(a << 2 * shift ^ b << shift ^ c) & _WORD for a, b, c in triples]


@cache
def _warmed_up_state() -> list[int]:
    """Go's fixed table: its generator after 7.8e12 steps, reached by polynomial powering."""
    start = _words(1, 10)
    sequence = [start[(_FEED - 1 - k) % _LENGTH] for k in range(_LENGTH)]
    for k in range(_LENGTH):
        sequence.append((sequence[k] + sequence[k + _FEED]) & _WORD)
    jump = _power_of_x(_WARM_UP_STEPS)
    state = [0] * _LENGTH
    for j in range(_LENGTH):
        total = sum(map(int.__mul__, jump, sequence[j:]))
        state[(_FEED - 1 - _WARM_UP_STEPS - j) % _LENGTH] = total & _WORD
    return state


def _power_of_x(exponent: int) -> list[int]:
    """The coefficients of x^exponent modulo x^607 - x^334 - 1, lowest first."""
    power = [1] + [0] * (_LENGTH - 1)
    for digit in f"{exponent:b}":
        power = [0] * int(digit) + _square(power)
        while len(power) > _LENGTH:
            top = power.pop()
            power[len(power) - _LENGTH] += top
            power[len(power) - _LENGTH + _FEED] += top
        power = [coefficient & _WORD for coefficient in power]
    return power


def _square(polynomial: list[int]) -> list[int]:
    packed = int.from_bytes(b"".join(c.to_bytes(_LIMB, "little") for c in polynomial), "little")
    size = (2 * len(polynomial) - 1) * _LIMB
    square = (packed * packed).to_bytes(size, "little")
    return [int.from_bytes(square[at : at + _LIMB], "little") for at in range(0, size, _LIMB)]
