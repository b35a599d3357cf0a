#Tyrone Wells 45512876
#peruna pop
import random as r
wall=[[0]*5 for x in range(4)]
winnings=0
horses=0
def inflate():
  #put stuff in balloons
  stuff=[]
  for i in range(10):
    stuff.append(1)
    stuff.append(100)
  for y in range(4):
    for x in range(5):
      wall[y][x]=stuff.pop(r.randrange(len(stuff)))
def display_balloons():
  #show wall
  print("\n"*3)
  for y in range(4):
    for x in range(5):
      t="$"
      if wall[y][x]==1: t="P"
      print("(",t,")",sep="",end="\t")
    print("")
  print("Perunas =",horses)
  print("Winnings =",winnings,"dollars")
def select_balloon():
  #ask
  while True:
    print("what balloon do u want to pop")
    c=eval(input())
    return c
def pop(number):
  #pop it
  global winnings
  global horses
  y,x=divmod(number-1,5)
  print("POP!")
  if wall[y][x]==1:
    horses=horses+1
    print("its a peruna")
  else:
    winnings=winnings+wall[y][x]
    print("u get",wall[y][x],"dollars")
print("Welcome to Peruna Pop!")
inflate()
while True:
  display_balloons()
  pop(select_balloon())
