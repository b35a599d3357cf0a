// Jin Park
// 46655001
const rs = require("readline-sync");

class Pop2 {
  static prizes = Array(20).fill(1);
  static popped = Array(20).fill(0);
  static cash = 0;
  static ponies = 0;

  // runs the game
  static main() {
    this.inflate();
    while (true) {
      this.displayBalloons();
      this.pop(this.selectBalloon());
      if (this.ponies === 4) {
        console.log("That's four Perunas. You go home with $" + this.cash.toFixed(2));
        process.exit();
      }
    }
  }
  // places the money
  static inflate() {
    let left = 10;
    while (left > 0) {
      let k = Math.floor(Math.random() * 20);
      if (this.prizes[k] === 1) { this.prizes[k] = 100; left--; }
    }
  }
  // draws balloons
  static displayBalloons() {
    this.prizes.forEach((p, i) => {
      let c = p > 1 ? "$" : p === 1 ? "P" : "*";
      if (!this.popped[i]) c = i + 1;
      process.stdout.write("(" + c + ") ");
    });
    console.log("\nCash: $" + this.cash.toFixed(2));
    console.log("Perunas:", this.ponies);
  }
  // gets a number
  static selectBalloon() {
    while (true) {
      let n = rs.questionInt("Balloon number: ");
      if (n < 1 || n > 20) { console.log("1 to 20 only"); continue; }
      if (this.popped[n - 1]) { console.log("Popped already"); continue; }
      return n;
    }
  }
  // pops one
  static pop(n) {
    this.popped[n - 1] = 1;
    switch (this.prizes[n - 1]) {
      case 1: this.ponies++; console.log("Its a Peruna"); break;
      default: this.cash += this.prizes[n - 1]; console.log("Prize: $" + this.prizes[n - 1]);
    }
  }
}
Pop2.main();
