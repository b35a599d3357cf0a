# Author: Lena Novak
# ID: 46120987
import random
import sys

class Game:
    # sets up the totals
    def __init__(self):
        self.balloons = []
        self.done = []
        self.total = 0
        self.count = 0

    # picks an amount
    def get_balloon_value(self):
        return random.randrange(50, 1050, 50)

    # hides prizes
    def inflate(self):
        lucky = random.sample(range(20), 10)
        for i in range(20):
            self.balloons.append(self.get_balloon_value() if i in lucky else 0)
        self.balloons[random.randint(0, 19)] = -1

    # shows everything
    def display_balloons(self):
        out = []
        for i, v in enumerate(self.balloons, 1):
            sym = "$" if v > 0 else "P" if v == 0 else "X"
            out.append(sym if i in self.done else str(i))
        print(*out)
        print("You have $%d and %d peruna(s)" % (self.total, self.count))

    # reads a choice
    def select_balloon(self):
        n = int(input("Enter balloon number (1-20): "))
        while not 1 <= n <= 20 or n in self.done:
            n = int(input("Invalid! Enter another: "))
        return n

    # pops one
    def pop(self, number):
        self.done.append(number)
        v = self.balloons[number - 1]
        if v == 0:
            self.count += 1
            print("Balloon", number, "had a Peruna")
            if self.count == 4:
                print("Four Perunas, you're out. You leave with $%d" % self.total)
                sys.exit(0)
        elif v < 0:
            self.total = 0
            print("Oh no, the Horned Frog")
        else:
            self.total += v
            print("Balloon", number, "had $%d" % v)

g = Game()
g.inflate()
while True:
    g.display_balloons()
    g.pop(g.select_balloon())
