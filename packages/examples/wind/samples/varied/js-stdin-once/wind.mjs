process.stdout.write("Wind speed? ");
process.stdin.once("data", (d) => {
  const s = parseInt(d);
  console.log(`That is a ${s < 2 ? "calm" : s < 50 ? "breeze" : s < 89 ? "gale" : "storm"}.`);
  process.stdin.pause();
});
