/* Mystic Dave, the mind reading act. You pick a number and
   the computer has random stabs at it till it gets it. */
import java.util.Random;
import java.util.Scanner;

public class Guess
{
  static final int BIGGEST=100;
  static Scanner punter=new Scanner(System.in);
  static Random hat=new Random();

  /* the patter at the start */
  static void patter()
  {
    System.out.println("*~*~* MYSTIC DAVE *~*~*");
    System.out.println("Evening all! Think of a number between 1 and "+BIGGEST+" and keep it to youself.");
    System.out.println("Shout h for go higher, l for go lower, correct if ive got it.");
  }

  /* one go of the trick */
  static void trick()
  {
    int lo=1,hi=BIGGEST;
    System.out.println("\nThe mists are clearing...");
    while(true)
    {
      if(lo>hi){ System.out.println("Your having me on mate."); return; }
      int stab=lo+hat.nextInt(hi-lo+1);
      switch(hat.nextInt(3))
      {
        case 0: System.out.println("Im seeing a "+stab+"?"); break;
        case 1: System.out.println("The spirits say "+stab+"!"); break;
        default: System.out.println(stab+", am I right?");
      }
      String shout=punter.next().toLowerCase();
      if(shout.equals("correct")){ System.out.println(stab+"! Knew it all along. Mines a pint."); return; }
      if(shout.equals("h")) lo=stab+1;
      if(shout.equals("l")) hi=stab-1;
    }
  }

  /* keeps going till they have had enough */
  public static void main(String[] args)
  {
    patter();
    char c;
    do
    {
      trick();
      System.out.println("Fancy another?");
      c=punter.next().charAt(0);
    }while(c=='y'||c=='Y');
    System.out.println("Mind how you go");
  }
}
