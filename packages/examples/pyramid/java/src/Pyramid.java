public class Pyramid {
    private static final int TALLEST = 12;

    public static void main(String[] args) {
        int height = Validator.getIntWithinRange("Height: ", 1, TALLEST);
        for (int row = 1; row <= height; row++) {
            System.out.println(" ".repeat(height - row) + "*".repeat(2 * row - 1));
        }
    }
}
