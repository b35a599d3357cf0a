package funfair.internal.panel;

import java.awt.Color;
import java.awt.Component;
import java.awt.Graphics2D;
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

    void setVisible(boolean visible);

    void save(File file) throws IOException;

    /** Hands over the component that hears the mouse and the keys, if there is one. */
    void listen(Consumer<Component> attach);
}
