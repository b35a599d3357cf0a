public class Validator
{
  static final int MOST = 100000;
  static java.util.Scanner kb = new java.util.Scanner(System.in);
  static int rings()
  {
    while (true)
    {
      if (kb.hasNextInt()) { int n = kb.nextInt(); if (n > 0 && n <= MOST) return n; }
      else kb.next();
      System.out.println("No heckling! Give me 1 to 100000 rings.");
    }
  }
  static boolean yes() { return kb.next().toLowerCase().startsWith("y"); }
  static int d4() { return (int) (Math.random() * 4) + 1; }
}
