"""The `numeric` module: small matrices of floats."""

import operator
from collections.abc import Callable
from typing import Any

from . import checks
from .world import world

__all__ = ["Matrix", "identity"]


class Matrix:
    def __init__(self, data: Any) -> None:
        self._rows: list[list[float]] = [
            [float(checks.number(x, "each element")) for x in checks.sequence(row, "each row")]
            for row in checks.sequence(data, "data")
        ]
        if len({len(row) for row in self._rows}) != 1:
            raise TypeError("matrix rows must be the same length")

    def __getitem__(self, position: Any) -> float:
        row, column = checks.point(position, "index")
        return self._rows[int(row)][int(column)]

    def __setitem__(self, position: Any, value: Any) -> None:
        row, column = checks.point(position, "index")
        self._rows[int(row)][int(column)] = float(checks.number(value, "the value"))

    def __str__(self) -> str:
        return "[" + ",\n ".join(map(world.text_of, self._rows)) + "]\n"

    def __repr__(self) -> str:
        return "<numeric.Matrix object>"

    def _pairwise(self, other: Any, combine: Callable[[float, float], float]) -> Matrix:
        if _matrix(other).shape() != self.shape():
            raise ValueError("the matrices must have the same shape")
        return Matrix(
            [list(map(combine, *rows)) for rows in zip(self._rows, other._rows, strict=True)]
        )

    def __add__(self, other: Any) -> Matrix:
        return self._pairwise(other, operator.add)

    def __sub__(self, other: Any) -> Matrix:
        return self._pairwise(other, operator.sub)

    def __mul__(self, other: Any) -> Matrix:
        if _matrix(other).shape()[0] != self.shape()[1]:
            raise ValueError("the first matrix needs as many columns as the second has rows")
        columns = other.transpose()._rows
        return Matrix([[sum(map(operator.mul, row, col)) for col in columns] for row in self._rows])

    __matmul__ = __mul__

    def getrow(self, index: Any) -> Matrix:
        if not 0 <= checks.integer(index, "index") < len(self._rows):
            raise ValueError("index out of bounds")
        return Matrix([self._rows[int(index)]])

    def getcol(self, index: Any) -> Matrix:
        """The column, laid out as a row."""
        return self.transpose().getrow(index)

    def shape(self) -> tuple[int, int]:
        return len(self._rows), len(self._rows[0])

    def copy(self) -> Matrix:
        return Matrix(self._rows)

    def transpose(self) -> Matrix:
        return Matrix(list(zip(*self._rows, strict=True)))

    def abs(self) -> Matrix:
        return Matrix([[abs(x) for x in row] for row in self._rows])

    def scale(self, factor: Any) -> Matrix:
        factor = checks.number(factor, "scale factor")
        return Matrix([[x * factor for x in row] for row in self._rows])

    def summation(self) -> float:
        return sum(map(sum, self._rows))

    def inverse(self, epsilon: float = 0) -> Matrix:
        """By Gauss-Jordan elimination, with the largest pivot first."""
        size, columns = self.shape()
        rows = [row + unit for row, unit in zip(self._rows, identity(size)._rows, strict=True)]
        for at in range(size):
            pivot = max(rows[at:], key=lambda row: abs(row[at]))
            if size != columns or abs(pivot[at]) <= epsilon:
                raise ValueError("matrix has no inverse")
            del rows[rows.index(pivot, at)]
            pivot = [x / pivot[at] for x in pivot]
            rows = [[x - row[at] * y for x, y in zip(row, pivot, strict=True)] for row in rows]
            rows.insert(at, pivot)
        return Matrix([row[size:] for row in rows])


def _matrix(value: Any) -> Matrix:
    if not isinstance(value, Matrix):
        raise checks.wrong("the other operand", "a matrix", value)
    return value


def identity(size: Any) -> Matrix:
    span = range(checks.integer(size, "dimension"))
    return Matrix([[row == column for column in span] for row in span])
