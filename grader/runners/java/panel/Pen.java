package funfair.internal.panel;

import java.awt.AlphaComposite;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Composite;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.GradientPaint;
import java.awt.Graphics2D;
import java.awt.GraphicsConfiguration;
import java.awt.MultipleGradientPaint;
import java.awt.Paint;
import java.awt.RenderingHints;
import java.awt.Stroke;
import java.awt.font.FontRenderContext;
import java.util.Map;

/** The first of a recording pen's layers: its colour, font and other settings. */
abstract class Pen extends Graphics2D implements Cloneable {
    /** The colour of what is drawn, as a transcript spells it. */
    String ink = "#000000";
    private Color color = Color.BLACK;
    private Paint paint = Color.BLACK;
    private Color background = Color.WHITE;
    private Font font;
    private Stroke stroke;
    private Composite composite;
    private RenderingHints hints;

    static String hex(Color color) {
        String rgb = Integer.toHexString(color.getRGB() & 0xffffff | 0x1000000).substring(1);
        String alpha = Integer.toHexString(color.getAlpha() | 0x100).substring(1);
        return color.getAlpha() == 255 ? "#" + rgb : "#" + rgb + alpha;
    }

    /** A gradient is recorded as the mean of its colours, so that two gradients can be told apart. */
    private static Color blend(Color... colors) {
        int red = 0, green = 0, blue = 0;
        for (Color color : colors) {
            red += color.getRed();
            green += color.getGreen();
            blue += color.getBlue();
        }
        return new Color(red / colors.length, green / colors.length, blue / colors.length);
    }

    @Override
    public void setPaint(Paint next) {
        if (next == null) return;
        paint = next;
        if (next instanceof Color plain) color = plain;
        if (next instanceof GradientPaint two) ink = hex(blend(two.getColor1(), two.getColor2()));
        else if (next instanceof MultipleGradientPaint many) ink = hex(blend(many.getColors()));
        else ink = hex(color);
    }

    @Override
    public Paint getPaint() {
        return paint;
    }

    @Override
    public void setColor(Color next) {
        setPaint(next);
    }

    @Override
    public Color getColor() {
        return color;
    }

    @Override
    public void setBackground(Color next) {
        background = next;
    }

    @Override
    public Color getBackground() {
        return background;
    }

    @Override
    public void setFont(Font next) {
        font = next;
    }

    @Override
    public Font getFont() {
        return font == null ? new Font("Dialog", Font.PLAIN, 12) : font;
    }

    @Override
    public void setStroke(Stroke next) {
        stroke = next;
    }

    @Override
    public Stroke getStroke() {
        return stroke == null ? new BasicStroke() : stroke;
    }

    @Override
    public void setComposite(Composite next) {
        composite = next;
    }

    @Override
    public Composite getComposite() {
        return composite == null ? AlphaComposite.SrcOver : composite;
    }

    @Override
    public FontMetrics getFontMetrics(Font of) {
        return new EvenMetrics(of);
    }

    @Override
    public FontRenderContext getFontRenderContext() {
        return new FontRenderContext(null, true, false);
    }

    @Override
    public RenderingHints getRenderingHints() {
        return hints == null ? new RenderingHints(null) : (RenderingHints) hints.clone();
    }

    @Override
    public Object getRenderingHint(RenderingHints.Key key) {
        return getRenderingHints().get(key);
    }

    @Override
    public void setRenderingHint(RenderingHints.Key key, Object value) {
        addRenderingHints(Map.of(key, value));
    }

    @Override
    public void addRenderingHints(Map<?, ?> more) {
        hints = getRenderingHints();
        hints.putAll(more);
    }

    @Override
    public void setRenderingHints(Map<?, ?> all) {
        hints = null;
        addRenderingHints(all);
    }

    @Override
    public GraphicsConfiguration getDeviceConfiguration() {
        return null;
    }

    @Override
    public void setPaintMode() {}

    @Override
    public void setXORMode(Color other) {}

    @Override
    public void dispose() {}
}
