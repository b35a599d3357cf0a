public class Heights {
    public static int highest(int[] heights) {
        // TODO: return the greatest height.
        return 0;
    }

    public static int climb(int[] heights) {
        // TODO: return the metres walked uphill.
        return 0;
    }

    public static void reverse(int[] heights) {
        // TODO: turn the array round.
    }
}
