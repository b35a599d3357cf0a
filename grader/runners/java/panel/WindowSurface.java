package funfair.internal.panel;

import java.awt.AWTError;
import java.awt.AWTEvent;
import java.awt.Color;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.HeadlessException;
import java.awt.Image;
import java.awt.RenderingHints;
import java.awt.Toolkit;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.function.Consumer;
import javax.imageio.ImageIO;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import javax.swing.Timer;

/** A real window. It shows the drawing as it stood at the last sleep, so frames do not flicker. */
final class WindowSurface implements Surface {
    private static final Color NOTHING = new Color(0, 0, 0, 0);
    private static final int REFRESH_MILLISECONDS = 20;
    /** A program that goes this long without calling sleep is shown as it draws. */
    private static final long PATIENCE_NANOSECONDS = 200_000_000L;

    private final JFrame frame = new JFrame("DrawingPanel");
    private final JPanel view = new JPanel() {
        @Override
        protected void paintComponent(Graphics g) {
            super.paintComponent(g);
            g.drawImage(shown, 0, 0, drawing.getWidth() * zoom, drawing.getHeight() * zoom, null);
            int gap = gridGap * zoom;
            g.setColor(Color.GRAY);
            for (int at = gap; gap > 0 && at < Math.max(getWidth(), getHeight()); at += gap) {
                g.drawLine(at, 0, at, getHeight());
                g.drawLine(0, at, getWidth(), at);
            }
        }
    };
    private final AnimatedGif animation = new AnimatedGif();
    private volatile int zoom = 1;
    private volatile int gridGap;
    private volatile BufferedImage drawing;
    private volatile BufferedImage shown;
    private volatile Color background = Color.WHITE;
    private volatile long refreshFrom = System.nanoTime();
    private Graphics2D graphics;

    static Surface open(int width, int height) {
        try {
            return new WindowSurface(width, height);
        } catch (HeadlessException | AWTError | UnsatisfiedLinkError noWindow) {
            System.err.println("The panel's window cannot open: there is no display, or this Java is a headless one.");
            System.err.println("Run the program on a desktop with a full JDK. `funfair check` needs no display.");
            System.exit(2);
            throw noWindow;
        }
    }

    /** Passes on each mouse or key event of one kind, such as MouseEvent.MOUSE_CLICKED. */
    static void on(Component view, int kind, Consumer<AWTEvent> handler) {
        long events = AWTEvent.MOUSE_EVENT_MASK | AWTEvent.MOUSE_MOTION_EVENT_MASK | AWTEvent.KEY_EVENT_MASK;
        Toolkit.getDefaultToolkit().addAWTEventListener(event -> {
            if (event.getID() == kind && event.getSource() == view) {
                handler.accept(event);
            }
        }, events);
    }

    private WindowSurface(int width, int height) {
        view.setFocusable(true);
        frame.add(view);
        frame.setResizable(false);
        frame.setDefaultCloseOperation(JFrame.EXIT_ON_CLOSE);
        resize(width, height);
        setVisible(true);
        new Timer(REFRESH_MILLISECONDS, tick -> {
            if (System.nanoTime() - refreshFrom > 0) {
                show();
            }
        }).start();
    }

    @Override
    public Graphics2D graphics() {
        return graphics;
    }

    @Override
    public void resize(int width, int height) {
        BufferedImage resized = new BufferedImage(Math.max(1, width), Math.max(1, height), BufferedImage.TYPE_INT_ARGB);
        graphics = resized.createGraphics();
        graphics.drawImage(drawing, 0, 0, null);
        graphics.setColor(Color.BLACK);
        graphics.setBackground(NOTHING);
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        drawing = resized;
        zoom(zoom);
    }

    @Override
    public void zoom(int times) {
        zoom = times;
        SwingUtilities.invokeLater(() -> {
            view.setPreferredSize(new Dimension(drawing.getWidth() * times, drawing.getHeight() * times));
            frame.pack();
        });
    }

    @Override
    public void setGridGap(int gap) {
        gridGap = gap;
    }

    @Override
    public void setAlwaysOnTop(boolean onTop) {
        SwingUtilities.invokeLater(() -> frame.setAlwaysOnTop(onTop));
    }

    @Override
    public Color pixel(int x, int y) {
        Color drawn = new Color(drawing.getRGB(x, y), true);
        return drawn.getAlpha() == 0 ? background : drawn;
    }

    @Override
    public void setBackground(Color color) {
        background = color;
    }

    @Override
    public void clear() {
        Graphics2D eraser = drawing.createGraphics();
        eraser.setBackground(NOTHING);
        eraser.clearRect(0, 0, drawing.getWidth(), drawing.getHeight());
        eraser.dispose();
    }

    @Override
    public void sleep(int milliseconds) {
        refreshFrom = System.nanoTime() + milliseconds * 1_000_000L + PATIENCE_NANOSECONDS;
        show();
        animation.add(shown, milliseconds);
        try {
            Thread.sleep(milliseconds);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public void setVisible(boolean visible) {
        SwingUtilities.invokeLater(() -> frame.setVisible(visible));
    }

    @Override
    public void save(File file) throws IOException {
        String format = file.getName().substring(file.getName().lastIndexOf('.') + 1);
        if (!ImageIO.write(picture(), format, file)) {
            throw new IOException("Cannot save " + file + ": end its name in .png, .jpg or .gif.");
        }
    }

    @Override
    public void saveAnimated(File file) throws IOException {
        animation.save(file, picture());
    }

    @Override
    public Image load(File file) {
        try {
            Image image = ImageIO.read(file);
            if (image == null) throw new IOException("It is not a picture.");
            return image;
        } catch (IOException unreadable) {
            throw new UncheckedIOException("Cannot read a picture from " + file + ".", unreadable);
        }
    }

    @Override
    public void listen(Consumer<Component> attach) {
        SwingUtilities.invokeLater(() -> attach.accept(view));
    }

    private void show() {
        shown = picture();
        view.repaint();
        // Without this, X11 holds frames back until the mouse moves.
        Toolkit.getDefaultToolkit().sync();
    }

    /** The drawing on top of its background. */
    private BufferedImage picture() {
        BufferedImage top = drawing;
        BufferedImage whole = new BufferedImage(top.getWidth(), top.getHeight(), BufferedImage.TYPE_INT_RGB);
        Graphics2D g = whole.createGraphics();
        g.drawImage(top, 0, 0, background, null);
        g.dispose();
        return whole;
    }
}
