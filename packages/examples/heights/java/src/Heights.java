public class Heights {
    public static int highest(int[] heights) {
        int top = heights[0];
        for (int height : heights) {
            top = Math.max(top, height);
        }
        return top;
    }

    public static int climb(int[] heights) {
        int metres = 0;
        for (int post = 1; post < heights.length; post++) {
            metres += Math.max(0, heights[post] - heights[post - 1]);
        }
        return metres;
    }

    public static void reverse(int[] heights) {
        for (int left = 0, right = heights.length - 1; left < right; left++, right--) {
            int kept = heights[left];
            heights[left] = heights[right];
            heights[right] = kept;
        }
    }
}
