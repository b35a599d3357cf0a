// Alumna: Fulana de Ejemplo      Matricula: 99990001
public class FinalProgram {
    public static void main(String[] args) {
        FinalMenu.menu();
    }
}
