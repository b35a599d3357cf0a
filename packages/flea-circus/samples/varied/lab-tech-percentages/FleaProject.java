public class FleaProject {
	static final int W = 30;
	static final int WELLS = W * W;
	static void assay(int n) {
		int[] plate = new int[WELLS], legal = new int[4];
		java.util.Arrays.fill(plate, 1);
		for (int t = 0; t < n; t++) {
			int[] fresh = new int[WELLS];
			for (int i = 0; i < WELLS; i++) {
				int k = 0;
				if (i >= W) legal[k++] = i - W;
				if (i < WELLS - W) legal[k++] = i + W;
				if (i % W > 0) legal[k++] = i - 1;
				if (i % W < W - 1) legal[k++] = i + 1;
				for (int j = 0; j < plate[i]; j++) fresh[legal[Validator.index(k)]]++;
			}
			plate = fresh;
		}
		int[] sorted = plate.clone();
		java.util.Arrays.sort(sorted);
		int blank = 0, peak = sorted[WELLS - 1];
		while (sorted[blank] == 0) blank++;
		System.out.printf("Unoccupied = %d of %d (%.1f%%)%nMax fleas = %d%nRow\tCol%n", blank, WELLS, 100.0 * blank / WELLS, peak);
		for (int i = 0; i < WELLS; i++) if (plate[i] == peak) System.out.println(i / W + "\t" + i % W);
	}
}
