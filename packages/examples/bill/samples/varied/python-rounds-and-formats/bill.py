TIP_RATE = 0.15
price = float(input("How much was the meal? $"))
n = int(input("How many ppl? "))
tip = price * TIP_RATE
print(f"Tip (15%): ${tip:,.2f}")
print("Total: $" + format(price + tip, ".2f"))
print("Each of the", n, "diners pays $%.2f" % ((price + tip) / n))
input("Press enter to quit")
