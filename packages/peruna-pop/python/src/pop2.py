"""Peruna Pop, version 2: the prizes are hidden, and bad choices are refused.

Name: Funfair reference solution
Student id: 00000000
"""

import random

BALLOONS = 20
PER_ROW = 5

# A prize is one of these two: an amount of money, or the number that stands for a Peruna.
MONEY = 100
PERUNA = 1

# Balloon 1 is at index 0.
prizes = [0] * BALLOONS
popped = [False] * BALLOONS
money = 0
perunas = 0


def inflate() -> None:
    """Hides money in half of the balloons and Perunas in the rest."""
    for index in range(BALLOONS):
        prizes[index] = MONEY if index < BALLOONS // 2 else PERUNA
    random.shuffle(prizes)


def label(number: int) -> str:
    """Returns a balloon's number or, once it is popped, the symbol for its prize."""
    if not popped[number - 1]:
        return str(number)
    return "P" if prizes[number - 1] == PERUNA else "$"


def display_balloons() -> None:
    """Shows the balloons in rows, and the totals under them."""
    print()
    for number in range(1, BALLOONS + 1):
        print(f"[{label(number):>2}]", end="\n" if number % PER_ROW == 0 else " ")
    print(f"Money: ${money}   Perunas: {perunas}")


def select_balloon() -> int:
    """Asks until the player names a balloon that is still whole, and returns its number."""
    while True:
        try:
            number = int(input(f"Pop which balloon (1-{BALLOONS})? "))
        except ValueError:
            print("Please type a whole number.")
            continue
        if number < 1 or number > BALLOONS:
            print(f"There is no balloon {number}.")
        elif popped[number - 1]:
            print(f"Balloon {number} is already popped.")
        else:
            return number


def pop(number: int) -> None:
    """Reveals the prize in a balloon, counted from 1, and updates the totals."""
    global money, perunas
    prize = prizes[number - 1]
    popped[number - 1] = True
    if prize == PERUNA:
        perunas += 1
        print("It's a Peruna!")
    else:
        money += prize
        print(f"You win ${prize}!")


def main() -> None:
    """Takes one turn for each balloon."""
    print("Welcome to Peruna Pop!")
    inflate()
    for _ in range(BALLOONS):
        display_balloons()
        pop(select_balloon())
    display_balloons()
    print("Every balloon is popped.")


if __name__ == "__main__":
    main()
