package finalproject;

public class FleaProject {
	final int GRID_SIZE = 30;
	final int NUM_FLEAS = 900;
	int[] fleaRow = new int[NUM_FLEAS];
	int[] fleaCol = new int[NUM_FLEAS];

	public void run(int times) {
		// put the fleas down
		for (int i = 0; i < NUM_FLEAS; i++) {
			fleaRow[i] = i / GRID_SIZE;
			fleaCol[i] = i % GRID_SIZE;
		}
		for (int t = 1; t <= times; t++) {
			for (int i = 0; i < NUM_FLEAS; i++) {
				jump(i);
			}
		}
		results(times);
	}

	// if it hits the wall it bounces the other way
	public void jump(int i) {
		switch (Validator.getRandom(1, 4)) {
		case 1:
			if (fleaRow[i] == 0) fleaRow[i]++;
			else fleaRow[i]--;
			break;
		case 2:
			if (fleaRow[i] == GRID_SIZE - 1) fleaRow[i]--;
			else fleaRow[i]++;
			break;
		case 3:
			if (fleaCol[i] == 0) fleaCol[i]++;
			else fleaCol[i]--;
			break;
		case 4:
			if (fleaCol[i] == GRID_SIZE - 1) fleaCol[i]--;
			else fleaCol[i]++;
			break;
		}
	}

	public void results(int times) {
		int[][] count = new int[GRID_SIZE][GRID_SIZE];
		int highest = 0;
		int unoccupied = NUM_FLEAS;
		for (int i = 0; i < NUM_FLEAS; i++) {
			count[fleaRow[i]][fleaCol[i]]++;
			int now = count[fleaRow[i]][fleaCol[i]];
			if (now == 1)
				unoccupied--;
			if (now > highest)
				highest = now;
		}
		System.out.println("After ringing the bell " + times + " times there are " + unoccupied + " unoccupied squares.");
		for (int i = 0; i < GRID_SIZE; i++) {
			for (int j = 0; j < GRID_SIZE; j++) {
				if (count[i][j] == highest) {
					System.out.println("Square [" + i + "][" + j + "] has the most fleas with " + highest + " fleas.");
				}
			}
		}
	}
}
