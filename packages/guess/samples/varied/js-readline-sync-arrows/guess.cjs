// Number finder. You think, I guess.
'use strict';
const readlineSync = require('readline-sync');
const MAX_NUMBER = 100;

// Print the introduction
const showIntro = () => {
  console.log('-'.repeat(30));
  console.log(`I can find any number from 1 to ${MAX_NUMBER}. Give me hints: h, l or correct.`);
};

// Play a single game
const playOnce = () => {
  let min = 1;
  let max = MAX_NUMBER;
  for (let tries = 1; ; tries++) {
    const mid = Math.ceil((min + max) / 2);
    const hint = readlineSync.question(`How about ${mid}? `).toLowerCase();
    if (hint === 'h') min = mid + 1;
    else if (hint === 'l') max = mid - 1;
    else if (hint === 'correct') return console.log(`Found in ${tries} tries`);
  }
};

// Run everything
function main() {
  showIntro();
  while (true) {
    playOnce();
    if (readlineSync.question('Again? (y/n) ').charAt(0).toUpperCase() !== 'Y') process.exit(0);
  }
}

if (require.main === module) main();
