"""
Author: Tomas Lindqvist
ID: 90012345
"""
import random
from dataclasses import dataclass, field
from enum import Enum


class Prize(Enum):
    MONEY = "$"
    PERUNA = "P"


@dataclass
class Pop2:
    prizes: list[Prize] = field(default_factory=list)
    popped: list[bool] = field(default_factory=lambda: [False] * 20)
    money: int = 0
    perunas: int = 0

    def inflate(self):
        """Deal ten of each prize."""
        self.prizes = random.SystemRandom().sample(list(Prize) * 10, 20)

    def display_balloons(self):
        """Print the wall and the totals."""
        cells = (p.value if seen else n for n, (p, seen) in enumerate(zip(self.prizes, self.popped), 1))
        for n, cell in enumerate(cells, 1):
            print(f"({cell:^4})", end="" if n % 5 else "\n")
        print(f"Winnings ${self.money:.2f} | Perunas found {self.perunas}")

    def select_balloon(self):
        """Ask until a whole balloon is named."""
        number = int(input("Your pick: "))
        if number not in range(1, 21) or self.popped[number - 1]:
            print("Try another.")
            return self.select_balloon()
        return number

    def pop(self, number):
        """Reveal a prize and count it."""
        self.popped[number - 1] = True
        if self.prizes[number - 1] is Prize.MONEY:
            self.money += 100
            print("Money!")
        else:
            self.perunas += 1
            print("A Peruna!")


if __name__ == "__main__":
    game = Pop2()
    game.inflate()
    while not all(game.popped):
        game.display_balloons()
        game.pop(game.select_balloon())
    game.display_balloons()
