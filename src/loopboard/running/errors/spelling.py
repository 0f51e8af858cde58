"""Which name is one slip of the fingers away from another."""

from collections.abc import Iterable
from functools import lru_cache


def nearest(name: str, known: Iterable[str]) -> str | None:
    near = [other for other in known if other != name and _is_near(name, other)]
    return min(near, key=lambda other: (other.lower() != name.lower(), other), default=None)


@lru_cache(maxsize=2048)
def _is_near(one: str, other: str) -> bool:
    one, other = one.lower().replace("_", ""), other.lower().replace("_", "")
    if one == other:
        return True
    short, long = sorted((one, other), key=len)
    if len(short) < 3 or len(long) - len(short) > 1:  # any short name is near any other
        return False
    at = next((i for i in range(len(short)) if short[i] != long[i]), len(short))
    if len(short) < len(long):
        return short[at:] == long[at + 1 :]
    swapped = short[at : at + 2] == long[at : at + 2][::-1] and short[at + 2 :] == long[at + 2 :]
    return swapped or (len(short) > 3 and short[at + 1 :] == long[at + 1 :])
