const prompt = require("prompt-sync")();
let balance = +prompt("Deposit: ");
const rate = +prompt("Rate: ");
const years = +prompt("Years: ");
const rows = {};
for (let y = 1; y <= years; y++) {
  const interest = balance * rate / 100;
  balance += interest;
  rows[y] = { interest: interest.toFixed(2), balance: balance.toFixed(2) };
}
console.table(rows);
