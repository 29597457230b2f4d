"""How far a measured share may be from the truth."""

import math

Z_95 = 1.959964


def wilson(hits: int, tries: int) -> tuple[float, float]:
    """Wilson's 95% interval, which holds up for few tries and for shares near 0 or 1."""
    n, z = tries, Z_95
    centre = (hits + z * z / 2) / (n + z * z)
    spread = z * math.sqrt(hits * (n - hits) / n + z * z / 4) / (n + z * z)
    return max(0.0, centre - spread), min(1.0, centre + spread)
