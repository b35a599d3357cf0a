out = open("order.txt", "w")
total = 0
for line in open("stock.txt").readlines():
    name, n = line.split()
    total += int(n)
    if int(n) < 5:
        print(name, file=out)
print("There are", total, "things")
