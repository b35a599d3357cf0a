import java.util.*;
public class Validator {
static Scanner s = new Scanner(System.in);
static Random r = new Random();
public static String word() {
	return s.next().toLowerCase();
}
public static int rings() {
	while(!s.hasNextInt()) {
		s.next();
		System.out.println("invalid enter again");
	}
	int x = s.nextInt();
	if(x<1||x>100000) {
		System.out.println("invalid enter again");
		return rings();
	}
	return x;
}
public static int ran(int n) {
	return r.nextInt(n)+1;
}
}
