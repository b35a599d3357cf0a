# Lab 4 - the computer guesses
from random import *
import time
TOP = 100

# prints the instructions
def instructions():
    print("GUESSING GAME".center(30, "="))
    print("Pick a number between 1 and", TOP)
    print("Tell me 'h', 'l' or 'correct'")

# runs a round
def round_():
    min = 1
    max = TOP
    for n in range(1, TOP + 1):
        print("Thinking", end="")
        for i in range(3):
            print(".", end="", flush=True)
            time.sleep(.5)
        guess = randrange(min, max + 1)
        reply = str(input(f"\nGuess #{n}: {guess} "))
        if reply == "correct":
            print("I win!")
            break
        elif reply == "h":
            min = guess + 1
        else:
            max = guess - 1

# asks to go again
def wants_more():
    word = input("Would you like to play again? ").split()[0]
    return word.startswith(("y", "Y"))

instructions()
round_()
while wants_more():
    round_()
exit()
