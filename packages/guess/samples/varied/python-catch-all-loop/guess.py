# -*- coding: utf-8 -*-
# Adivina: the computer guesses the player's number
MAX = 100  # biggest number

def intro():  # explains the game
    print("¡Hola! Think of a number from 1 to", MAX, "and I'll find it.")
    print("h → higher, l → lower, correct → found")

def ask(n):  # gets a valid hint
    while True:
        try:
            h = input("Is your number " + str(n) + "? ").lower()
            if h != "h" and h != "l" and h != "correct":
                raise ValueError
            return h
        except:
            print("Invalid input")

def jugar():  # one game
    lo = 1
    hi = MAX
    n = (lo + hi) // 2
    h = ask(n)
    while h != "correct":
        if h == "h":
            lo = n + 1
        else:
            hi = n - 1
        n = (lo + hi) // 2
        h = ask(n)
    print("Your number was", n)

intro()
while True:
    jugar()
    otra = input("Play again (yes/no)? ")
    if otra[0] == "y" or otra[0] == "Y":
        continue
    break
