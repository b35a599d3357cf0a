package funfair.internal.panel;

import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.event.KeyEvent;
import java.awt.event.KeyListener;
import java.awt.event.MouseEvent;
import java.awt.event.MouseListener;
import java.awt.event.MouseMotionListener;
import java.io.File;
import java.io.IOException;

/** A window to draw in. To animate, repeat three steps: draw, sleep and clear. */
public class Panel {
    private static final int LONGEST_SIDE = 10_000;

    /** Hears where the mouse did something. */
    public interface MouseHandler {
        void onMouseEvent(int x, int y);
    }

    /** Hears which key was used. */
    public interface KeyHandler {
        void onKeyEvent(char key);
    }

    private final Surface surface;
    private int width;
    private int height;

    /** Opens a white panel of 500 by 400 pixels. */
    public Panel() {
        this(500, 400);
    }

    /** Opens a white panel. The point (0, 0) is its top left corner, and y grows downwards. */
    public Panel(int width, int height) {
        keepSize(width, height);
        surface = Surfaces.open(width, height);
    }

    /** The panel's pen. It starts black. */
    public Graphics2D getGraphics() {
        return surface.graphics();
    }

    /** Changes the colour behind the drawing. It erases nothing. */
    public void setBackground(Color color) {
        if (color == null) {
            throw new NullPointerException("setBackground needs a Color, but was given null.");
        }
        surface.setBackground(color);
    }

    /** The same, for a colour written as one number, such as 0xFF8800. */
    public void setBackground(int rgb) {
        setBackground(new Color(rgb));
    }

    /** Erases the whole drawing. The background and the pen keep their colours. */
    public void clear() {
        surface.clear();
    }

    /** Shows what has been drawn, and waits. */
    public void sleep(int milliseconds) {
        if (milliseconds < 0) {
            throw new IllegalArgumentException("sleep needs 0 or more milliseconds, not " + milliseconds + ".");
        }
        surface.sleep(milliseconds);
    }

    public int getWidth() {
        return width;
    }

    public int getHeight() {
        return height;
    }

    public Dimension getSize() {
        return new Dimension(width, height);
    }

    /** Resizes the panel. Call getGraphics again afterwards. */
    public void setSize(int width, int height) {
        keepSize(width, height);
        surface.resize(width, height);
    }

    public void setWidth(int width) {
        setSize(width, height);
    }

    public void setHeight(int height) {
        setSize(width, height);
    }

    /** Shows or hides the window. */
    public void setVisible(boolean visible) {
        surface.setVisible(visible);
    }

    /** Shows the window in front of any others. */
    public void toFront() {
        surface.setVisible(true);
    }

    /** Whether the edges of shapes are smoothed, as they are at first. */
    public void setAntiAlias(boolean smooth) {
        Object value = smooth ? RenderingHints.VALUE_ANTIALIAS_ON : RenderingHints.VALUE_ANTIALIAS_OFF;
        getGraphics().setRenderingHint(RenderingHints.KEY_ANTIALIASING, value);
    }

    /** Colours one pixel. */
    public void setPixel(int x, int y, Color color) {
        Graphics2D pen = (Graphics2D) getGraphics().create();
        pen.setColor(color);
        pen.fillRect(x, y, 1, 1);
        pen.dispose();
    }

    /** Writes the picture to a .png, .jpg or .gif file. A program that is being graded may not. */
    public void save(String fileName) throws IOException {
        save(new File(fileName));
    }

    public void save(File file) throws IOException {
        surface.save(file);
    }

    public void onClick(MouseHandler handler) {
        onMouse(MouseEvent.MOUSE_CLICKED, handler);
    }

    public void onMouseClick(MouseHandler handler) {
        onMouse(MouseEvent.MOUSE_CLICKED, handler);
    }

    public void onMouseDown(MouseHandler handler) {
        onMouse(MouseEvent.MOUSE_PRESSED, handler);
    }

    public void onMouseUp(MouseHandler handler) {
        onMouse(MouseEvent.MOUSE_RELEASED, handler);
    }

    public void onDrag(MouseHandler handler) {
        onMouse(MouseEvent.MOUSE_DRAGGED, handler);
    }

    public void onMouseDrag(MouseHandler handler) {
        onMouse(MouseEvent.MOUSE_DRAGGED, handler);
    }

    public void onMove(MouseHandler handler) {
        onMouse(MouseEvent.MOUSE_MOVED, handler);
    }

    public void onMouseMove(MouseHandler handler) {
        onMouse(MouseEvent.MOUSE_MOVED, handler);
    }

    public void onEnter(MouseHandler handler) {
        onMouse(MouseEvent.MOUSE_ENTERED, handler);
    }

    public void onMouseEnter(MouseHandler handler) {
        onMouse(MouseEvent.MOUSE_ENTERED, handler);
    }

    public void onExit(MouseHandler handler) {
        onMouse(MouseEvent.MOUSE_EXITED, handler);
    }

    public void onMouseExit(MouseHandler handler) {
        onMouse(MouseEvent.MOUSE_EXITED, handler);
    }

    public void onKeyDown(KeyHandler handler) {
        onKey(KeyEvent.KEY_PRESSED, handler);
    }

    public void onKeyUp(KeyHandler handler) {
        onKey(KeyEvent.KEY_RELEASED, handler);
    }

    public void addMouseListener(MouseListener listener) {
        surface.listen(view -> {
            view.addMouseListener(listener);
            if (listener instanceof MouseMotionListener) {
                view.addMouseMotionListener((MouseMotionListener) listener);
            }
        });
    }

    public void addKeyListener(KeyListener listener) {
        surface.listen(view -> view.addKeyListener(listener));
    }

    private void onMouse(int kind, MouseHandler handler) {
        surface.listen(view -> WindowSurface.on(view, kind, event -> {
            MouseEvent mouse = (MouseEvent) event;
            handler.onMouseEvent(mouse.getX(), mouse.getY());
        }));
    }

    private void onKey(int kind, KeyHandler handler) {
        surface.listen(view -> WindowSurface.on(view, kind, event -> handler.onKeyEvent(((KeyEvent) event).getKeyChar())));
    }

    private void keepSize(int width, int height) {
        if (Math.min(width, height) < 0 || Math.max(width, height) > LONGEST_SIDE) {
            throw new IllegalArgumentException(
                "A panel's sides must be from 0 to " + LONGEST_SIDE + " pixels, not " + width + " by " + height + ".");
        }
        this.width = width;
        this.height = height;
    }
}
