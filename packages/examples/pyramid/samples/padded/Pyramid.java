public class Pyramid {
    public static void main(String[] args) {
        System.out.println("Welcome to Giza.");
        int n = Validator.getIntWithinRange("How many floors (1-12)? ", 1, 12);
        for (int i = 0; i < n; i++) {
            for (int j = 1; j < 2 * n; j++) {
                System.out.print(Math.abs(j - n) <= i ? '*' : ' ');
            }
            System.out.println();
        }
    }
}
