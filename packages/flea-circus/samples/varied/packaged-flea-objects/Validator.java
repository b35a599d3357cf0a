package edu.example.circus;

import java.util.InputMismatchException;
import java.util.Random;
import java.util.Scanner;

public class Validator {
    private final Scanner scanner = new Scanner(System.in);
    private final Random random = new Random();

    public boolean confirm(String question) {
        String reply;
        do {
            System.out.print(question);
            reply = scanner.next();
        } while (!reply.matches("(?i)y|yes|n|no"));
        return reply.toLowerCase().startsWith("y");
    }

    public int readInt(String label, int min, int max) {
        while (true) {
            System.out.print(label + " [" + min + ", " + max + "]: ");
            try {
                int value = scanner.nextInt();
                if (value < min || value > max) {
                    throw new IllegalArgumentException("Value out of range.");
                }
                return value;
            } catch (InputMismatchException e) {
                scanner.nextLine();
                System.out.println("Value must be an integer.");
            } catch (IllegalArgumentException e) {
                System.out.println(e.getMessage());
            }
        }
    }

    public <T> T choose(T[] options) {
        return options[random.nextInt(options.length)];
    }
}
