"""Evaluate a sum of decision trees, stored as plain arrays, on many rows at once."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from forumspider_gui.about import resource

Floats = NDArray[np.float32]
Arrays = Mapping[str, NDArray[Any]]

ROWS_AT_ONCE = 4096  # bounds the memory that a page of very many lines takes


@cache
def load_weights(name: str) -> Arrays:
    with np.load(resource("weights", f"{name}.npz"), allow_pickle=False) as arrays:
        return dict(arrays)


@dataclass(frozen=True)
class Trees:
    """All the trees' nodes in one table. A leaf is its own child, so that walks can overrun."""

    roots: NDArray[np.intp]
    feature: NDArray[np.intp]
    threshold: Floats
    children: NDArray[np.intp]  # at 2 * node for "at most the threshold", and next for "over it"
    value: Floats  # a row for each node
    depth: int

    @classmethod
    def from_arrays(cls, arrays: Arrays, prefix: str) -> Self:
        roots, feature, children = (
            arrays[f"{prefix}.{name}"].astype(np.intp) for name in ("roots", "feature", "children")
        )
        threshold, value = (
            arrays[f"{prefix}.{name}"].astype(np.float32) for name in ("threshold", "value")
        )
        return cls(roots, feature, threshold, children, value, int(arrays[f"{prefix}.depth"]))

    def predict(self, rows: Floats) -> Floats:
        starts = range(0, len(rows), ROWS_AT_ONCE)
        return np.concatenate([self._predict(rows[n : n + ROWS_AT_ONCE]) for n in starts])

    def _predict(self, rows: Floats) -> Floats:
        cells = rows.ravel()
        offsets = (np.arange(len(rows)) * rows.shape[1])[:, None]
        nodes = np.tile(self.roots, (len(rows), 1))
        for _ in range(self.depth):
            is_over = cells.take(self.feature.take(nodes) + offsets) > self.threshold.take(nodes)
            nodes = self.children.take(2 * nodes + is_over)
        total: Floats = self.value.take(nodes, axis=0).sum(axis=1)
        return total
