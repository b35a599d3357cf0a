// Jin Park
// 46655001
const rs = require("readline-sync");

class Pop1 {
  static prizes = Array(20).fill(1);
  static cash = 0;
  static ponies = 0;

  // runs the game
  static main() {
    this.inflate();
    while (true) {
      this.displayBalloons();
      this.pop(this.selectBalloon());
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
      process.stdout.write("(" + c + ") ");
    });
    console.log("\nCash: $" + this.cash.toFixed(2));
    console.log("Perunas:", this.ponies);
  }
  // gets a number
  static selectBalloon() {
    while (true) {
      let n = rs.questionInt("Balloon number: ");
      return n;
    }
  }
  // pops one
  static pop(n) {
    switch (this.prizes[n - 1]) {
      case 1: this.ponies++; console.log("Its a Peruna"); break;
      default: this.cash += this.prizes[n - 1]; console.log("Prize: $" + this.prizes[n - 1]);
    }
  }
}
Pop1.main();
