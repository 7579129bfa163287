"""How much the server takes from the network; see docs/development/phone-server.md."""

from time import monotonic
from typing import Final, NamedTuple


class RateLimit(NamedTuple):
    a_second: float
    at_once: int


MESSAGES: Final = RateLimit(10, 40)  # of a seat
BYTES: Final = RateLimit(8_000, 32_000)  # of a connection, whatever they hold
CONNECTIONS: Final = RateLimit(30, 200)  # of an address; each picture takes one
MOST_OPEN_FOR_AN_ADDRESS: Final = 32
MOST_OPEN: Final = 128
SECONDS_TO_SPEAK: Final = 5  # for a request, a hello, or the answer to a ping


class Allowance:
    """A token bucket."""

    def __init__(self, rate: RateLimit) -> None:
        self._rate, self._left, self._at = rate, float(rate.at_once), monotonic()

    def take(self, amount: int = 1) -> bool:
        now, rate = monotonic(), self._rate
        self._left = min(rate.at_once, self._left + (now - self._at) * rate.a_second)
        self._at = now
        if amount > self._left:
            return False
        self._left -= amount
        return True
