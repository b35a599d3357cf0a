class Tank:
    def __init__(self, capacity: int) -> None:
        self._capacity = capacity
        self._level = 0

    def fill(self, litres: int) -> None:
        if litres < 0:
            raise ValueError("The amount cannot be negative.")
        self._level = min(self._capacity, self._level + litres)

    def drain(self, litres: int) -> bool:
        if litres > self._level:
            return False
        self._level -= litres
        return True

    def get_level(self) -> int:
        return self._level

    def is_full(self) -> bool:
        return self._level == self._capacity
