// PROGRAM: GUESS
// PURPOSE: MACHINE LOCATES OPERATOR'S NUMBER FROM HIGH/LOW REPORTS
import java.util.*;
public class Guess {
static final int N = 100;
static int A, B, G;
static Scanner RX = new Scanner(System.in);
// MAIN LINE
public static void main(String[] args) {
BRIEF();
for (;;) {
SEARCH();
System.out.print("REPEAT EXERCISE Y/N >");
if (RX.next().substring(0, 1).equalsIgnoreCase("N")) break;
}
System.out.println("73 AND OUT");
}
// OPERATOR BRIEFING
static void BRIEF() {
System.out.println("SELECT INTEGER 1-" + N + ". DO NOT TRANSMIT IT.");
System.out.println("I SEND A GUESS. YOU REPLY h (YOURS HIGHER), l (YOURS LOWER) OR correct.");
}
// ONE GAME. A AND B LIE JUST OUTSIDE THE BAND
static void SEARCH() {
A = 0;
B = N + 1;
int K = 0;
while (B - A > 1) {
G = (A + B) / 2;
System.out.printf("GUESS=%03d OVER >", G);
switch (RX.next()) {
case "h": A = G; K++; break;
case "l": B = G; K++; break;
case "correct": System.out.println("CONTACT. MISSES=" + K); return;
default: System.out.println("SAY AGAIN");
}
}
System.out.println("REPORTS CONFLICT. ABORT.");
}
}
