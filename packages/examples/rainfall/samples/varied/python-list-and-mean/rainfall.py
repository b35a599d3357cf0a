import statistics
days = []
while True:
    try:
        x = int(input(f"Day {len(days)+1}: "))
    except:
        print("numbers only")
        continue
    if x == -1:
        break
    days.append(x)
if not days:
    print("There were no days")
    exit()
print("total", sum(days), "mm, most", max(days), "mm, average", round(float(statistics.mean(days)), 1), "mm")
