import java.awt.*;
import java.io.*;
import java.text.*;
import java.time.*;
import java.time.format.*;
import java.util.*;
import java.util.List;

/** Uses what beginners' programs use, so that the class-data archives hold the classes for it. */
public class Rehearsal {
  private static final int SIZE = 3;
  private static final Random DICE = new Random();

  enum Way { UP, DOWN }

  record Square(int row, int column) {}

  public static void main(String[] args) throws Exception {
    Scanner in = new Scanner(System.in);
    if (in.hasNextInt()) System.out.printf("%2d %.1f %s%n", in.nextInt(), in.nextDouble(), in.next());
    System.out.println(String.format("%,d %-3s %tD", 1000, in.nextLine().trim(), new Date()));
    System.out.println(LocalDate.now().format(DateTimeFormatter.ofPattern("EEEE, MMMM d, yyyy")));
    System.out.println(new SimpleDateFormat("MM/dd/yyyy").format(Calendar.getInstance().getTime()));
    System.out.println(LocalDateTime.now() + " " + new Date() + new DecimalFormat("0.0").format(1));
    System.out.println(NumberFormat.getCurrencyInstance().format(Math.random()));
    List<Square> squares = new ArrayList<>(move(new int[SIZE][SIZE]));
    Collections.shuffle(squares);
    squares.sort(Comparator.comparingInt(Square::row));
    squares.stream().map(square -> "" + square).forEach(System.out::println);
    Map<Way, Integer> counts = new HashMap<>();
    counts.put(Way.values()[DICE.nextInt(2)], 1);
    try {
      draw();
      Integer.parseInt(new BufferedReader(new InputStreamReader(System.in)).readLine());
    } catch (NumberFormatException | IOException notANumber) {
      System.out.println("=".repeat(SIZE) + Arrays.toString(new int[] {1, 2}) + counts);
    } finally {
      do {
        switch (in.nextLine().toLowerCase()) {
          case "y" -> System.out.print('y');
          default -> System.exit(0);
        }
      } while (true);
    }
  }

  static List<Square> move(int[][] grid) {
    for (int[] row : grid) for (int i = 0; i < row.length; i++) row[i] += DICE.nextBoolean() ? 1 : 0;
    return List.of(new Square(0, 1), new Square(1, 0));
  }

  static void draw() throws InterruptedException {
    DrawingPanel panel = new DrawingPanel(100, 100);
    panel.setBackground(Color.LIGHT_GRAY);
    Graphics pen = panel.getGraphics();
    pen.setColor(new Color(1, 2, 3));
    pen.fillOval(0, 0, 10, 10);
    panel.sleep(1);
    Thread.sleep(1);
    panel.clear();
  }
}
