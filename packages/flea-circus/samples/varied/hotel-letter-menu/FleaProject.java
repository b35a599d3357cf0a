package hotel;
public class FleaProject {
    static final int FLOORS = 30, ROOMS = 30;
    class Guest { int r, c; }
    void night(int rings) {
        Guest[] guests = new Guest[FLOORS * ROOMS];
        int[][] book = new int[FLOORS + 1][ROOMS + 1];
        for (int i = 0; i < guests.length; i++) {
            guests[i] = new Guest();
            guests[i].r = i / ROOMS + 1;
            guests[i].c = i % ROOMS + 1;
        }
        for (int i = 1; i <= rings; i++) for (Guest g : guests) move(g);
        int free = FLOORS * ROOMS, most = 0;
        for (Guest g : guests) {
            if (book[g.r][g.c]++ == 0) free--;
            if (book[g.r][g.c] > most) most = book[g.r][g.c];
        }
        String where = "";
        for (int r = 1; r <= FLOORS; r++)
            for (int c = 1; c <= ROOMS; c++)
                if (book[r][c] == most) where += (where.isEmpty() ? "" : " and ") + "row " + r + " column " + c;
        System.out.println("We have " + free + " unoccupied squares this evening.");
        System.out.println("Our most crowded is " + where + ", sleeping " + most + " fleas.");
    }
    void move(Guest g) {
        char w = Validator.way();
        if (w == 'N' && g.r > 1) g.r--;
        else if (w == 'S' && g.r < FLOORS) g.r++;
        else if (w == 'W' && g.c > 1) g.c--;
        else if (w == 'E' && g.c < ROOMS) g.c++;
        else move(g);
    }
}
