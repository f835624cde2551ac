"""The rows of a paged table as a list of ids, of which several can be chosen."""

from collections.abc import Callable, Sequence
from itertools import groupby
from typing import Any

from PySide6.QtCore import QItemSelection, QItemSelectionModel

from forumspider_gui.ui.kit.paged import PagedTable

Lines = Callable[[Sequence[int]], Sequence[Any]]  # the line of each id, or None if it is gone

_Flag = QItemSelectionModel.SelectionFlag


class FoundRows:
    """Any row is read in the same time, however far down it is."""

    def __init__(self, table: PagedTable) -> None:
        self._table = table
        self.ids: Sequence[int] = ()
        table.setSelectionMode(table.SelectionMode.ExtendedSelection)

    def show(self, ids: Sequence[int], lines: Lines) -> None:
        """The same lines stay chosen, and the same one stays at the top."""
        table, old = self._table, self.ids
        has_moved = bool(old) and ids is not old and ids[: len(old)] != old
        chosen = set(self._chosen()) if has_moved else set()
        current, top = table.currentIndex().row(), table.verticalScrollBar().value()
        self.ids = ids
        with table.moving():
            table.rows.load(lambda offset, limit: lines(ids[offset : offset + limit]), len(ids))
            if not has_moved:
                return
            at = table.rows.index(self._row_of(old[current]) if current >= 0 else -1, 0)
            table.selectionModel().setCurrentIndex(at, _Flag.NoUpdate)
            table.selectionModel().select(self._runs(chosen), _Flag.ClearAndSelect | _Flag.Rows)
            if top and (row := self._row_of(old[top])) >= 0:
                table.updateGeometries()
                table.verticalScrollBar().setValue(row)

    def start_over(self) -> None:
        self.ids = ()
        self._table.start_over()

    def picked(self) -> tuple[int, ...]:
        """One row is always chosen, to be read, and so marks nothing out. Nor do all."""
        chosen = self._chosen()
        return tuple(chosen) if 1 < len(chosen) < len(self.ids) else ()

    def _chosen(self) -> list[int]:
        selection = self._table.selectionModel().selection()
        runs = map(selection.at, range(selection.count()))
        return [each for run in runs for each in self.ids[run.top() : run.bottom() + 1]]

    def _row_of(self, row_id: int) -> int:
        try:
            return self.ids.index(row_id)
        except ValueError:
            return -1

    def _runs(self, chosen: set[int]) -> QItemSelection:
        runs, index = QItemSelection(), self._table.rows.index
        if len(chosen) <= 1:
            for row in map(self._row_of, chosen):
                runs.select(index(row, 0), index(row, 0))
            return runs
        row = 0
        for is_chosen, run in groupby(self.ids, chosen.__contains__):
            length = len(list(run))
            if is_chosen:
                runs.select(index(row, 0), index(row + length - 1, 0))
            row += length
        return runs
