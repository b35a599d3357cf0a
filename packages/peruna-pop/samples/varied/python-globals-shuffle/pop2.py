# Name: Maya Chen
# Student id: 48291034
import random, os, time
prizes = []
popped = [False] * 20
money = 0
perunas = 0

# fills the balloons
def inflate():
    global prizes
    prizes = [100] * 10 + [1] * 10
    random.shuffle(prizes)

# draws the wall
def display_balloons():
    for i in range(20):
        s = "P" if prizes[i] == 1 else "$"
        if not popped[i]:
            s = str(i + 1)
        print(f"[{s:>2}]", end=" ")
        if i % 5 == 4:
            print()
    print(f"Money: ${money:,}   Perunas: {perunas}")

# asks for a balloon
def select_balloon():
    while True:
        try:
            n = int(input("Pick a balloon: "))
        except:
            print("Thats not a number")
            continue
        if n < 1 or n > 20:
            print("Out of range")
            continue
        if popped[n - 1]:
            print("Already poped")
            continue
        return n

# pops it
def pop(number):
    global money, perunas
    popped[number - 1] = True
    if prizes[number - 1] == 1:
        print("Peruna!")
        perunas += 1
    else:
        print(f"You won ${prizes[number - 1]}")
        money += prizes[number - 1]

inflate()
while perunas < 4:
    display_balloons()
    pop(select_balloon())
    time.sleep(1.5)
    os.system("clear")
print(f"GAME OVER. You won ${money:,}")
