package funfair.internal.panel;

import java.awt.Color;
import java.awt.Component;
import java.awt.Graphics2D;
import java.awt.Image;
import java.io.File;
import java.io.IOException;
import java.util.function.Consumer;

/** Where a panel's drawing goes: to a window, or to the grader. */
interface Surface {
    Graphics2D graphics();

    void resize(int width, int height);

    void setBackground(Color color);

    void clear();

    void sleep(int milliseconds);

    Color pixel(int x, int y);

    Image load(File file);

    void save(File file) throws IOException;

    void saveAnimated(File file) throws IOException;

    // The rest concerns only a window.

    default void setVisible(boolean visible) {}

    default void setAlwaysOnTop(boolean onTop) {}

    /** A gap of 0 hides the grid. */
    default void setGridGap(int gap) {}

    default void zoom(int times) {}

    /** Hands over the component that hears the mouse and the keys. */
    default void listen(Consumer<Component> attach) {}
}
