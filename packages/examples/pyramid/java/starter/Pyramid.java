public class Pyramid {
    public static void main(String[] args) {
        // TODO: ask for the height with Validator, and draw the pyramid.
    }
}
