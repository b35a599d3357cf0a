start = float(input("How much do you put in? $"))
rate = float(input("At what rate (%)? ")) / 100
length = int(input("For how long? "))
for n in range(length):
    before = start * (1 + rate) ** n
    print(f"In year {n + 1} you earn ${before * rate:,.2f} and have ${before * (1 + rate):,.2f}.")
print("Happy saving!")
