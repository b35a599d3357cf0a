const TIP_RATE = 0.15;
const rl = require("readline").createInterface({ input: process.stdin, output: process.stdout });
rl.question("Meal price: ", function (a) {
  rl.question("Diners: ", function (b) {
    var price = parseFloat(a), tip = price * TIP_RATE;
    console.log(`Tip $${tip.toFixed(2)}, total $${Number(price + tip).toFixed(2)}, each $${((price + tip) / b).toFixed(2)}`);
    rl.close();
  });
});
