function highest(heights) { return Math.max(...heights); }
function climb(heights) {
  var up = 0;
  for (var i = 1; i < heights.length; i++) if (heights[i] > heights[i - 1]) up += heights[i] - heights[i - 1];
  return up;
}
const reverse = (heights) => { heights.reverse(); };
console.log(climb([1, 4, 2, 6]));
