package funfair.internal.panel;

import funfair.internal.harness.Screen;
import java.awt.Color;
import java.awt.Component;
import java.awt.Graphics2D;
import java.io.File;
import java.util.function.Consumer;

/** A surface with no window: all that is done to it goes into the run's transcript. */
final class Recording implements Surface {
    private final Graphics2D graphics = new RecordingGraphics();
    private String background = "#ffffff";

    Recording(int width, int height) {
        resize(width, height);
    }

    @Override
    public Graphics2D graphics() {
        return graphics;
    }

    @Override
    public void resize(int width, int height) {
        Screen.draw("open", background, null, width, height);
    }

    @Override
    public void setBackground(Color color) {
        background = Pen.hex(color);
        Screen.draw("background", background, null);
    }

    @Override
    public void clear() {
        Screen.draw("clear", background, null);
    }

    @Override
    public void sleep(int milliseconds) {
        Screen.sleep(milliseconds);
    }

    @Override
    public void save(File file) {
        Screen.blocked("DrawingPanel.save");
    }

    /** There is no window to show. */
    @Override
    public void setVisible(boolean visible) {}

    /** Nobody clicks or types at a recording. */
    @Override
    public void listen(Consumer<Component> attach) {}
}
