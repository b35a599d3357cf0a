PERCENT = 15

print("*** Dinner for up to 9 ***")
meal = float(input("What did it cost? "))
people = int(input("How many of you? "))
extra = round(meal * PERCENT / 100, 2)
print(f"The {people} of you owe {(meal + extra) / people:.2f} each.")
print(f"That makes {meal + extra:,.2f} in all, with a {PERCENT}% tip of {extra:.2f}.")
