from typing import TypeVar

T = TypeVar("T")


class Numbers(dict[T, int]):
    """Gives each value a number, which is far quicker to hash than a sheet."""

    def __init__(self) -> None:
        self.numbered: list[T] = []

    def __missing__(self, value: T) -> int:
        self[value] = len(self.numbered)
        self.numbered.append(value)
        return len(self.numbered) - 1
