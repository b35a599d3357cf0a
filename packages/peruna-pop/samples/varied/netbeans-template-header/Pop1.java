/*
 * To change this license header, choose License Headers in Project Properties.
 * To change this template file, choose Tools | Templates
 * and open the template in the editor.
 */
package perunapop;

import java.util.Random;
import java.util.Scanner;

public class Pop1 {

    static int[] prizes = new int[20];
    static int score = 0;
    static int numPeruna = 0;
    static Scanner reader = new Scanner(System.in);
    static Random dice = new Random();

    /**
     * Game loop
     * @param args the command line arguments
     */
    public static void main(String[] args) {
        // TODO code application logic here
        inflate();
        boolean over = false;
        while (!over) {
            displayBalloons();
            pop(selectBalloon());
        }
        System.out.println("No more darts for you! Total winnings: $" + score);
    }

    // decides whats in each balloon, keeps it half and half
    public static void inflate() {
        int pLeft = 10;
        for (int i = 0; i < 20; i++) {
            if (dice.nextInt(20 - i) < pLeft) {
                prizes[i] = 1;
                pLeft--;
            } else {
                prizes[i] = 100;
            }
        }
    }

    // output
    public static void displayBalloons() {
        String out = "";
        for (int i = 0; i < 20; i++) {
            if (prizes[i] == 1) out += "<P> ";
            else out += "<$> ";
            if (i == 9) out += "\n";
        }
        System.out.println(out);
        System.out.println("Earnings: $" + score + ", Peruna's popped: " + numPeruna);
    }

    // user input
    public static int selectBalloon() {
        System.out.print("Which balloon would you like too pop?");
        int b = reader.nextInt();
        return b - 1;
    }

    // checks the balloon
    public static void pop(int b) {
        if (prizes[b] == 1) {
            System.out.println("You found a Peruna.");
            numPeruna += 1;
        } else {
            System.out.println("You found $" + prizes[b] + ".");
            score =+ prizes[b];
        }
    }
}
