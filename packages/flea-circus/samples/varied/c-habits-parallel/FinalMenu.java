public class FinalMenu
{
	static final int MAX_RINGS = 100000;

	public static int menu()
	{
		int opt, n;

		do {
			Heading.print_hdr();
			System.out.printf("0) exit\n1) run simulation\n");
			opt = Validator.read_int("option: ", 0, 1);
			if (opt != 0) {
				n = Validator.read_int("no. of bell rings: ", 1, MAX_RINGS);
				FleaProject.init();
				FleaProject.run(n);
				FleaProject.dump();
			}
		} while (opt != 0);
		System.out.printf("Thank You for Playing\n");
		return 0;
	}
}
