// A model-written sample: position arrays from 1, bouncing, a name prompt and a quit value.
package circus;

public class FinalProgram {
    public static void main(String[] args) {
        FinalMenu.menu();
    }
}
