"""Peruna Pop, version 3: random amounts, the Horned Frog, and an end at the fourth Peruna.

Name: Funfair reference solution
Student id: 00000000
"""

import random

BALLOONS = 20
PER_ROW = 5
AMOUNT_STEP = 50
HIGHEST_AMOUNT = 1000
PERUNA_LIMIT = 4

# These two stand for a Peruna and the frog. Any other prize is an amount of money.
PERUNA = 1
FROG = -1

# Balloon 1 is at index 0.
prizes = [0] * BALLOONS
popped = [False] * BALLOONS
money = 0
perunas = 0


def get_balloon_value() -> int:
    """Returns one of 50, 100, 150 and so on up to 1000, each as likely as the others."""
    return random.randint(1, HIGHEST_AMOUNT // AMOUNT_STEP) * AMOUNT_STEP


def inflate() -> None:
    """Hides money in half of the balloons and Perunas in the rest; the frog then replaces one."""
    for index in range(BALLOONS):
        prizes[index] = get_balloon_value() if index < BALLOONS // 2 else PERUNA
    random.shuffle(prizes)
    prizes[random.randrange(BALLOONS)] = FROG


def label(number: int) -> str:
    """Returns a balloon's number or, once it is popped, the symbol for its prize."""
    if not popped[number - 1]:
        return str(number)
    if prizes[number - 1] == FROG:
        return "F"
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
    elif prize == FROG:
        money = 0
        print("The Horned Frog! You lose all your money.")
    else:
        money += prize
        print(f"You win ${prize}!")


def main() -> None:
    """Takes turns until the last Peruna allowed, then shows the winnings."""
    print("Welcome to Peruna Pop!")
    inflate()
    while perunas < PERUNA_LIMIT:
        display_balloons()
        pop(select_balloon())
    print()
    print(f"Game over. You take home ${money}.")


if __name__ == "__main__":
    main()
