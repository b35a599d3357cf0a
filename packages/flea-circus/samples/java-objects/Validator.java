import java.io.*;
import java.util.*;

public class Validator {
    private static final BufferedReader IN = new BufferedReader(new InputStreamReader(System.in));
    private static final int MOST = 100_000;

    static String line(String prompt) throws IOException {
        System.out.print(prompt);
        return IN.readLine().trim();
    }

    /** 0 sends the user back to the menu. */
    static int rings() throws IOException {
        String text = line("Bells\n> ");
        if (text.matches("\\d{1,6}") && Integer.parseInt(text) >= 1 && Integer.parseInt(text) <= MOST)
            return Integer.parseInt(text);
        System.out.println("That will not do.");
        return 0;
    }

    static <T> T pick(List<T> options) {
        List<T> copy = new ArrayList<>(options);
        Collections.shuffle(copy);
        return copy.get(0);
    }
}
