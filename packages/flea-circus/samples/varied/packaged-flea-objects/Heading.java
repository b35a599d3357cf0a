package edu.example.circus;

import java.time.LocalDate;
import java.time.format.DateTimeFormatter;

public class Heading {
    private final String title;

    public Heading(String title) {
        this.title = title;
    }

    public void print() {
        System.out.println(title + " | " + DateTimeFormatter.ofPattern("d MMMM yyyy").format(LocalDate.now()));
    }
}
