"""Collects samples, and prints their medians, their spread and how they stand to each goal."""

import statistics
from collections import defaultdict


class Results:
    def __init__(self) -> None:
        self._samples: dict[str, list[float]] = defaultdict(list)
        self._shown: set[str] = set()

    def add(self, name: str, *values: float) -> None:
        self._samples[name] += values

    def median(self, name: str) -> float:
        return statistics.median(self._samples[name])

    def ninth_decile(self, name: str) -> float:
        """Returns the value that nine samples of ten stay under."""
        return statistics.quantiles(self._samples[name], n=10, method="inclusive")[-1]

    def show(self, unit: str = "ms") -> None:
        """Prints the samples that have not been printed: the median, the middle half of them, and the most."""
        for name, values in self._samples.items():
            if name not in self._shown:
                low, middle, high = statistics.quantiles(values, method="inclusive")
                spread = f"{low:.3f} to {high:.3f}, most {max(values):.3f}, n={len(values)}"
                print(f"  {name:<52}{middle:>10.3f} {unit:<3}({spread})", flush=True)
        self._shown |= self._samples.keys()

    def ratio(self, name: str, other: str, at_most: float | None = None, at_least: float | None = None) -> None:
        self.goal(f"{name} / {other}", self.median(name) / self.median(other), at_most, at_least)

    @staticmethod
    def goal(name: str, value: float, at_most: float | None = None, at_least: float | None = None) -> None:
        is_met = (at_most is None or value <= at_most) and (at_least is None or value >= at_least)
        wanted = f"at most {at_most:g}" if at_most is not None else f"at least {at_least:g}"
        print(f"    {'met   ' if is_met else 'MISSED'} {name} = {value:.2f}; {wanted}", flush=True)
