/** The class that students name. It is compiled with their files, into their package. */
public class DrawingPanel extends funfair.internal.panel.Panel {
    public DrawingPanel() {
        super();
    }

    public DrawingPanel(int width, int height) {
        super(width, height);
    }

    public DrawingPanel(String fileName) {
        super(fileName);
    }

    public DrawingPanel(java.io.File file) {
        super(file);
    }
}
