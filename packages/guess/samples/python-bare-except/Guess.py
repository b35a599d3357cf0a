# Guessing game where the computer guesses
from random import randint
import os, time

MAX_NUM=100

#tells the rules
def intro():
	os.system('cls' if os.name=='nt' else 'clear')
	print("Pick a number 1-"+str(MAX_NUM)+" and I'll guess it. Say h, l or correct.")
	time.sleep(1)

#one game
def game():
	lo,hi=1,MAX_NUM
	print("Think of a number between 1 and %d" % MAX_NUM)
	while True:
		try:
			g=randint(lo,hi)
			print("Is it",g,end="? ")
			a=input()
			if a=='correct':
				print("Got it!")
				break
			elif a=='h': lo=g+1
			elif a=='l': hi=g-1
		except ValueError:
			print("You cheated")
			break

#starts over by calling itself
def main():
	game()
	while True:
		try:
			first=input("Play again? ").split()[0][0]
			break
		except:
			print("Say something")
	if first in ['y','Y']:
		main()
	else:
		print("Bye")
		exit()

intro()
main()
