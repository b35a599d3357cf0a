# guessing game, the computer gueses your number
import os, time
MAX = 100

# tells the rules
def intro():
    os.system("cls" if os.name == "nt" else "clear")
    print("*" * 40)
    print(f"Think of a number from 1 to {MAX} and I will gues it!")
    print("Type h for higher, l for lower or correct")
    print("*" * 40)
    time.sleep(2)

# one game
def game():
    low = 1
    high = MAX
    ans = ""
    while ans != "correct":
        guess = (low + high) // 2
        ans = input(f"Is it {guess}? ")
        if ans == "h":
            low = guess + 1
        elif ans == "l":
            high = guess - 1
    print("Yay!!")

intro()
again = "y"
while again[0].lower() == "y":
    game()
    again = input("Play again? ")
