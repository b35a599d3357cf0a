package edu.nowhere.finalproject;

import java.text.SimpleDateFormat;
import java.util.Date;

public class Heading {

    SimpleDateFormat format = new SimpleDateFormat("MMM d, yyyy h:mm a");

    public void printHeading() {
        System.out.println("[ Moe Madeup | Jumping Fleas | " + format.format(new Date()) + " ]");
    }
}
