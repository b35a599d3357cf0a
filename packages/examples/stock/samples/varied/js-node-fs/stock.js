const fs = require("fs");
let total = 0, order = "";
for (const line of fs.readFileSync("stock.txt", "utf8").split("\n")) {
  if (line.trim() == "") continue;
  const [name, n] = line.trim().split(/\s+/);
  total += Number(n);
  if (Number(n) < 5) order += name + "\n";
}
fs.writeFileSync("order.txt", order);
console.log("Things in all: " + total);
