"""The computer finds the number that you picked."""
import random
import sys
MAX_NUM = 100

def welcome():
    """Explain the game."""
    print("Welcome! Pick a number between 1 and " + str(MAX_NUM) + ".")
    print("Answer h (higher), l (lower) or correct.")

def play():
    """Play one game and offer another."""
    lo, hi = 1, MAX_NUM
    tries = 0
    while True:
        g = random.randint(lo, hi)
        tries += 1
        print("My guess is", g)
        a = input("> ").strip().lower()
        if a == "correct":
            print("Got it in %d tries" % tries)
            break
        if a == "h":
            lo = g + 1
        if a == "l":
            hi = g - 1
    if input("Another round? (y/n) ").lower().startswith("y"):
        play()
    else:
        sys.exit("Goodbye")

welcome()
play()
