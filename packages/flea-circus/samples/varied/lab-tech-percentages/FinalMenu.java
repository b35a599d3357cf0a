public class FinalMenu {
	static void menu() {
		for (int trial = 1; ; trial++) {
			Heading.label(trial);
			int n = Validator.sample();
			if (n == -1) { System.out.println("Thank You for Playing"); return; }
			FleaProject.assay(n);
		}
	}
}
