#Sam Ortiz
#computer guesses a number
MAX=100
low=1
high=MAX
games=0
#intro
def Intro():
	print("""Hello there.
You think of a number and i guess it.
h = higher   l = lower   correct = correct""")
#plays the game
def Play():
	global low,high,games
	low=1
	high=MAX
	games=games+1
	print("Game",games,"- think of a number from 1 to",MAX)
	done=False
	while done==False:
		x=round((low+high)/2)
		print("I guess",x)
		r=input("h/l/correct: ")
		if r=="h":
			low=x+1
		elif r=="l":
			high=x-1
		elif r=="correct":
			done=True
Intro()
while 1:
	Play()
	try:
		c=input("again?? ")[0]
	except:
		c="n"
	if c=="n" or c=="N":
		break
print("thanks for playing")
