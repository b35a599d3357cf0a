package funfair.internal.panel;

import funfair.internal.harness.Screen;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Image;
import java.io.File;

/** A surface with no window: all that is done to it goes into the run's transcript. */
final class Recording implements Surface {
    private final Raster raster = new Raster();
    private final Graphics2D graphics = new RecordingGraphics(raster);
    private Color background = Color.WHITE;

    Recording(int width, int height) {
        resize(width, height);
    }

    @Override
    public Graphics2D graphics() {
        return graphics;
    }

    @Override
    public void resize(int width, int height) {
        raster.resize(width, height);
        Screen.draw("open", Pen.hex(background), null, width, height);
    }

    @Override
    public void setBackground(Color color) {
        background = color;
        Screen.draw("background", Pen.hex(background), null);
    }

    @Override
    public void clear() {
        raster.clear();
        Screen.draw("clear", Pen.hex(background), null);
    }

    @Override
    public void sleep(int milliseconds) {
        Screen.sleep(milliseconds);
    }

    @Override
    public void save(File file) {
        Screen.blocked("DrawingPanel.save");
    }

    @Override
    public void saveAnimated(File file) {
        Screen.blocked("DrawingPanel.saveAnimated");
    }

    @Override
    public Image load(File file) {
        Screen.blocked("DrawingPanel.loadImage");
        return null;
    }

    @Override
    public Color pixel(int x, int y) {
        Color drawn = raster.at(x, y);
        return drawn == null ? background : drawn;
    }
}
