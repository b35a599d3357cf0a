package funfair.internal.panel;

import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Image;
import java.awt.RenderingHints;
import java.io.File;
import java.io.IOException;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;

/** A window to draw in. To animate, repeat three steps: draw, sleep and clear. */
public class Panel extends PanelEvents {
    private static final int LONGEST_SIDE = 10_000;
    private static final int USUAL_GRID_GAP = 10;

    private final Map<String, Integer> counts = new TreeMap<>();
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

    /** Opens a panel that shows a picture, and has its size. A program that is being graded may not. */
    public Panel(String fileName) {
        this();
        show(loadImage(fileName));
    }

    public Panel(File file) {
        this();
        show(loadImage(file));
    }

    /** The panel's pen. It starts black. */
    public Graphics2D getGraphics() {
        return surface.graphics();
    }

    /** A pen that also counts its drawing calls, for getCounts. */
    public Graphics getDebuggingGraphics() {
        return new CountingGraphics(getGraphics(), counts);
    }

    /** How often each drawing method of getDebuggingGraphics has been called, by its name. */
    public Map<String, Integer> getCounts() {
        return new TreeMap<>(counts);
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

    /** Whether the window stays in front of all others. */
    public void setAlwaysOnTop(boolean onTop) {
        surface.setAlwaysOnTop(onTop);
    }

    /** Shows or hides a grid over the drawing. It is no part of the picture. */
    public void setGridLines(boolean shown) {
        setGridLines(shown, USUAL_GRID_GAP);
    }

    public void setGridLines(boolean shown, int gap) {
        surface.setGridGap(shown ? Math.max(1, gap) : 0);
    }

    /** Shows the drawing so many times as large. Its coordinates stay the same. */
    public void zoom(int times) {
        zoom = Math.max(1, times);
        surface.zoom(zoom);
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

    public void setPixel(int x, int y, int rgb) {
        setPixel(x, y, new Color(rgb));
    }

    public void setPixelRGB(int x, int y, int rgb) {
        setPixel(x, y, rgb);
    }

    /** Colours every pixel, from pixels[y][x]. The panel takes the array's size. */
    public void setPixels(Color[][] pixels) {
        if (pixels.length > 0 && (pixels.length != height || pixels[0].length != width)) {
            setSize(pixels[0].length, pixels.length);
        }
        for (int y = 0; y < pixels.length; y++) {
            for (int x = 0; x < pixels[y].length; x++) {
                if (pixels[y][x] != null) setPixel(x, y, pixels[y][x]);
            }
        }
    }

    public void setPixels(int[][] pixels) {
        setPixels(Arrays.stream(pixels)
            .map(row -> Arrays.stream(row).mapToObj(Color::new).toArray(Color[]::new))
            .toArray(Color[][]::new));
    }

    public void setPixelsRGB(int[][] pixels) {
        setPixels(pixels);
    }

    /** The colour that a pixel shows. While a program is graded, lines and text do not count. */
    public Color getPixel(int x, int y) {
        if (x < 0 || x >= width || y < 0 || y >= height) {
            throw new IllegalArgumentException("The pixel (" + x + ", " + y + ") is outside the panel.");
        }
        return surface.pixel(x, y);
    }

    public int getPixelRGB(int x, int y) {
        return getPixel(x, y).getRGB();
    }

    /** Every pixel, as pixels[y][x]. */
    public Color[][] getPixels() {
        Color[][] pixels = new Color[height][width];
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                pixels[y][x] = getPixel(x, y);
            }
        }
        return pixels;
    }

    public int[][] getPixelsRGB() {
        return Arrays.stream(getPixels())
            .map(row -> Arrays.stream(row).mapToInt(Color::getRGB).toArray())
            .toArray(int[][]::new);
    }

    public static int getRed(int rgb) {
        return new Color(rgb, true).getRed();
    }

    public static int getGreen(int rgb) {
        return new Color(rgb, true).getGreen();
    }

    public static int getBlue(int rgb) {
        return new Color(rgb, true).getBlue();
    }

    public static int getAlpha(int rgb) {
        return new Color(rgb, true).getAlpha();
    }

    /** A colour as one number, from parts that are each 0 to 255. */
    public static int toRgbInteger(int red, int green, int blue) {
        return toRgbInteger(255, red, green, blue);
    }

    public static int toRgbInteger(int alpha, int red, int green, int blue) {
        return new Color(red, green, blue, alpha).getRGB();
    }

    /** Reads a picture for drawImage. A program that is being graded may not. */
    public Image loadImage(String fileName) {
        return loadImage(new File(fileName));
    }

    public Image loadImage(File file) {
        return surface.load(file);
    }

    /** Writes the picture to a .png, .jpg or .gif file. A program that is being graded may not. */
    public void save(String fileName) throws IOException {
        save(new File(fileName));
    }

    public void save(File file) throws IOException {
        surface.save(file);
    }

    /** Writes a .gif file. Run Java with -Ddrawingpanel.animated to keep a frame at each sleep. */
    public void saveAnimated(String fileName) throws IOException {
        saveAnimated(new File(fileName));
    }

    public void saveAnimated(File file) throws IOException {
        surface.saveAnimated(file);
    }

    private void show(Image image) {
        setSize(image.getWidth(null), image.getHeight(null));
        getGraphics().drawImage(image, 0, 0, null);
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
