# Maya Okafor
# 48213377
from random import *

balloons=[]
done=[]

# makes the prizes
def inflate():
    global balloons,done
    balloons=[0]*20
    done=[False for i in range(20)]
    n=0
    while n<10:
        i=randrange(20)
        if balloons[i]==0:
            balloons[i]=1
            n+=1
    for i in range(20):
        if balloons[i]==0: balloons[i]=getBalloonValue()
    balloons[randint(0,19)]=-1

# money amount
def getBalloonValue():
    return choice(range(50,1001,50))

# board
def displayBalloons(cash,ponies):
    print("Cash: $"+str(cash),"Perunas:",ponies)
    for r in range(4):
        line=""
        for c in range(5):
            i=r*5+c
            if not done[i]: line+=str(i+1)+"\t"
            elif balloons[i]==1: line+="P\t"
            elif balloons[i]==-1: line+="H\t"
            else: line+="$\t"
        print(line)

# asks for a balloon
def selectBalloon():
    while True:
        try:
            n=int(input("Balloon? "))
            assert 1<=n<=20 and not done[n-1]
            return n
        except:
            print("Can't pop that one")

# pops it
def pop(n,cash,ponies):
    done[n-1]=True
    if balloons[n-1]==1:
        print("Peruna")
        return cash,ponies+1
    if balloons[n-1]==-1:
        print("Horned frog!")
        return 0,ponies
    print("You got ${:,}".format(balloons[n-1]))
    return cash+balloons[n-1],ponies

inflate()
cash=ponies=0
while ponies<4:
    displayBalloons(cash,ponies)
    cash,ponies=pop(selectBalloon(),cash,ponies)
print("Game over, you won $"+str(cash))
quit()
