/** THE AMAZING FLEA CIRCUS (deluxe edition) by Barnum Fakerly, #00077700 */
public class FinalProgram {
    public static void main(String[] args) {
        System.out.println("Ladies and gentlemen... 900 fleas! 900 squares! ONE bell!");
        new FinalMenu().menu();
    }
}
