// kyle fakename
// 50000105
public class FinalProgram {
public static void main(String args[]) {
FinalMenu.menu();
}
}
