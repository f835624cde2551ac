"""B-Rabin: an address's Rabin fingerprint is the place of one bit in a table."""

import mmap
from functools import reduce
from operator import getitem, xor

# An irreducible polynomial over GF(2) for each degree, one bit a coefficient.
POLYNOMIALS = {16: 0x1002B, 24: 0x100001B, 28: 0x1C2CE6F5, 32: 0x1008A05A7}
# 32 MiB, and under one false positive in 250 with a million addresses held.
DEFAULT_DEGREE = 28
# Most addresses fit in one block, and the tables for it stay under a megabyte.
BLOCK_BYTES = 80


class Rabin:
    """The remainder of a 1 bit followed by the data, as a polynomial, modulo `polynomial`.

    The remainder is linear, so it is the XOR of each byte's own remainder at its distance from
    the end. With a table for each distance the loop over the bytes runs in C.
    """

    def __init__(self, polynomial: int) -> None:
        degree = polynomial.bit_length() - 1
        self._width = (degree + 7) // 8
        self._tables: list[list[int]] = []
        power = 1  # x^n modulo the polynomial, for the next bit n
        for _ in range(BLOCK_BYTES + self._width):
            table = [0]
            for _ in range(8):
                table += [entry ^ power for entry in table]
                power <<= 1
                if power >> degree:
                    power ^= polynomial
            self._tables.append(table)

    def fingerprint(self, data: bytes) -> int:
        remainder = 1  # the leading bit, without which leading zero bytes would not count
        for start in range(0, len(data), BLOCK_BYTES):
            block = remainder.to_bytes(self._width) + data[start : start + BLOCK_BYTES]
            remainder = reduce(xor, map(getitem, self._tables, block[::-1]))
        return remainder


class BRabinFilter:
    """A table of 2^degree bits, with one probe for each key."""

    name = "b-rabin"

    def __init__(self, degree: int = DEFAULT_DEGREE) -> None:
        self._fingerprint = Rabin(POLYNOMIALS[degree]).fingerprint
        # The system zeroes each page of this at its first use, so a short run pays for few.
        self._bits = mmap.mmap(-1, 1 << (degree - 3), access=mmap.ACCESS_COPY)
        self._ones = 0

    def add(self, key: str) -> bool:
        place = self._fingerprint(key.encode())
        index, mask = place >> 3, 1 << (place & 7)
        if self._bits[index] & mask:
            return True
        self._bits[index] |= mask
        self._ones += 1
        return False

    @property
    def fill(self) -> float:
        return self._ones / (8 * len(self._bits))

    @property
    def memory(self) -> int:
        return len(self._bits)
