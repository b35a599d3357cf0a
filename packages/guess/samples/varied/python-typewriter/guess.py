# Mind reader: guesses your number with a typewriter effect
import sys
from time import sleep
MAXIMUM = 100
GREEN = "\033[92m"
END = "\033[0m"

def slow(text):
    # print letter by letter
    for c in text:
        sys.stdout.write(c)
        sys.stdout.flush()
        sleep(0.03)
    print()

def introduction():
    # says hello
    slow("I am the MIND READER 🔮 Think of a number, 1-{}.".format(MAXIMUM))
    slow("Say h if yours is higher, l if lower, correct if I have it.")

def one_game():
    # plays once
    bottom = 0
    top = MAXIMUM + 1
    while True:
        mid = int((bottom + top) / 2)
        slow("Hmm... " + GREEN + str(mid) + END + "?")
        match input().strip():
            case "h":
                bottom = mid
            case "l":
                top = mid
            case "correct":
                return
            case _:
                slow("Huh?")

def main():
    introduction()
    while True:
        one_game()
        slow("Shall we play again?")
        if input()[:1] in "nN":
            quit()

main()
