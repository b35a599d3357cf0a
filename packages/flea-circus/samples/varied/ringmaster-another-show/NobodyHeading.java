public class NobodyHeading
{
  void banner() { System.out.printf("*** ROLL UP ROLL UP ***%nTonight only, %1$tA %1$te %1$tB %1$tY%n", new java.util.Date()); }
}
