package funfair.internal.panel;

import java.awt.event.KeyEvent;
import java.awt.event.KeyListener;
import java.awt.event.MouseEvent;
import java.awt.event.MouseListener;
import java.awt.event.MouseMotionListener;

/** The part of a panel that hears the mouse and the keys. */
abstract class PanelEvents {
    /** Hears where the mouse did something. */
    public interface MouseHandler {
        void onMouseEvent(int x, int y);
    }

    /** Hears which key was used. */
    public interface KeyHandler {
        void onKeyEvent(char key);
    }

    Surface surface;
    /** How many pixels of the screen one pixel of the panel spans. */
    int zoom = 1;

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
            handler.onMouseEvent(mouse.getX() / zoom, mouse.getY() / zoom);
        }));
    }

    private void onKey(int kind, KeyHandler handler) {
        surface.listen(view -> WindowSurface.on(view, kind, event -> handler.onKeyEvent(((KeyEvent) event).getKeyChar())));
    }
}
