#Tyrone Wells 45512876
#peruna pop
import random as r
wall=[[0]*5 for x in range(4)]
gone=[[False]*5 for x in range(4)]
winnings=0
horses=0
def get_balloon_value():
  #how much
  return 50+50*int(r.random()*20)
def inflate():
  #put stuff in balloons
  stuff=[]
  for i in range(10):
    stuff.append(1)
    stuff.append(get_balloon_value())
  for y in range(4):
    for x in range(5):
      wall[y][x]=stuff.pop(r.randrange(len(stuff)))
  wall[r.randint(0,3)][r.randint(0,4)]=-1
def display_balloons():
  #show wall
  print("\n"*3)
  for y in range(4):
    for x in range(5):
      t="$"
      if wall[y][x]==1: t="P"
      if wall[y][x]==-1: t="🐸"
      if gone[y][x]==False: t=y*5+x+1
      print("(",t,")",sep="",end="\t")
    print("")
  print("Perunas = "+str(horses)+"/4")
  print("Winnings =",winnings,"dollars")
def select_balloon():
  #ask
  while True:
    print("what balloon do u want to pop")
    c=eval(input())
    if c>20 or c<=0:
      print("no such balloon")
      continue
    if gone[(c-1)//5][(c-1)%5]:
      print("u did that one")
      continue
    return c
def pop(number):
  #pop it
  global winnings
  global horses
  y,x=divmod(number-1,5)
  gone[y][x]=True
  print("POP!")
  if wall[y][x]==1:
    horses=horses+1
    print("its a peruna")
  elif wall[y][x]==-1:
    winnings=0
    print("FROG!! back to nothing")
  else:
    winnings=winnings+wall[y][x]
    print("u get",wall[y][x],"dollars")
print("Welcome to Peruna Pop!")
inflate()
while True:
  display_balloons()
  pop(select_balloon())
  if horses>=4:
    display_balloons()
    print("game over, u won",winnings,"dollars")
    break
input("Press Enter to exit")
