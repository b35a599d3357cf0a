#!/usr/bin/env python3
"""The computer finds the user's number by halving the range."""

import sys
from typing import Final

limit: Final = 100


def describe_rules() -> None:
    """Say how the game goes."""
    sys.stdout.write(f"I will find your number. Answer each guess with h, l or correct.\n")


def search(low: int, high: int, tries: int = 1) -> int:
    """Guess within the range until right, and return the number of tries."""
    middle = (low + high) // 2
    print(f"\033[1mGuess #{tries}: {middle}\033[0m")
    if (answer := sys.stdin.readline().strip()) == "correct":
        return tries
    if answer == "h":
        return search(middle + 1, high, tries + 1)
    if answer == "l":
        return search(low, middle - 1, tries + 1)
    return search(low, high, tries)


describe_rules()
reply = "y"
while reply.lower().startswith("y"):
    print(f"Choose a number from 1 to {limit}.")
    print(f"That took {search(1, limit)} tries.")
    reply = input("Another game? ").strip()
