public class FleaProject {
    public static final int SIZE = 30;
    public static final int LIMIT = 100000;
    // TODO move the jumping in here
}
