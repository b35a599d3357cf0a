package funfair.internal.panel;

import java.awt.Color;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.Image;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.image.ImageObserver;
import java.text.AttributedCharacterIterator;
import java.util.Map;

/** Passes every call on to another pen, and counts those that draw by their name. */
final class CountingGraphics extends Graphics {
    private final Graphics pen;
    private final Map<String, Integer> counts;

    CountingGraphics(Graphics pen, Map<String, Integer> counts) {
        this.pen = pen;
        this.counts = counts;
    }

    private Graphics counted(String name) {
        counts.merge(name, 1, Integer::sum);
        return pen;
    }

    @Override
    public Graphics create() {
        return new CountingGraphics(pen.create(), counts);
    }

    @Override
    public void translate(int x, int y) {
        pen.translate(x, y);
    }

    @Override
    public Color getColor() {
        return pen.getColor();
    }

    @Override
    public void setColor(Color color) {
        pen.setColor(color);
    }

    @Override
    public void setPaintMode() {
        pen.setPaintMode();
    }

    @Override
    public void setXORMode(Color color) {
        pen.setXORMode(color);
    }

    @Override
    public Font getFont() {
        return pen.getFont();
    }

    @Override
    public void setFont(Font font) {
        pen.setFont(font);
    }

    @Override
    public FontMetrics getFontMetrics(Font font) {
        return pen.getFontMetrics(font);
    }

    @Override
    public Rectangle getClipBounds() {
        return pen.getClipBounds();
    }

    @Override
    public void clipRect(int x, int y, int width, int height) {
        pen.clipRect(x, y, width, height);
    }

    @Override
    public void setClip(int x, int y, int width, int height) {
        pen.setClip(x, y, width, height);
    }

    @Override
    public Shape getClip() {
        return pen.getClip();
    }

    @Override
    public void setClip(Shape clip) {
        pen.setClip(clip);
    }

    @Override
    public void copyArea(int x, int y, int width, int height, int dx, int dy) {
        pen.copyArea(x, y, width, height, dx, dy);
    }

    @Override
    public void dispose() {
        pen.dispose();
    }

    @Override
    public void clearRect(int x, int y, int width, int height) {
        counted("clearRect").clearRect(x, y, width, height);
    }

    @Override
    public void drawLine(int x1, int y1, int x2, int y2) {
        counted("drawLine").drawLine(x1, y1, x2, y2);
    }

    @Override
    public void drawRect(int x, int y, int width, int height) {
        counted("drawRect").drawRect(x, y, width, height);
    }

    @Override
    public void fillRect(int x, int y, int width, int height) {
        counted("fillRect").fillRect(x, y, width, height);
    }

    @Override
    public void drawRoundRect(int x, int y, int width, int height, int arcWidth, int arcHeight) {
        counted("drawRoundRect").drawRoundRect(x, y, width, height, arcWidth, arcHeight);
    }

    @Override
    public void fillRoundRect(int x, int y, int width, int height, int arcWidth, int arcHeight) {
        counted("fillRoundRect").fillRoundRect(x, y, width, height, arcWidth, arcHeight);
    }

    @Override
    public void drawOval(int x, int y, int width, int height) {
        counted("drawOval").drawOval(x, y, width, height);
    }

    @Override
    public void fillOval(int x, int y, int width, int height) {
        counted("fillOval").fillOval(x, y, width, height);
    }

    @Override
    public void drawArc(int x, int y, int width, int height, int start, int extent) {
        counted("drawArc").drawArc(x, y, width, height, start, extent);
    }

    @Override
    public void fillArc(int x, int y, int width, int height, int start, int extent) {
        counted("fillArc").fillArc(x, y, width, height, start, extent);
    }

    @Override
    public void drawPolyline(int[] xs, int[] ys, int count) {
        counted("drawPolyline").drawPolyline(xs, ys, count);
    }

    @Override
    public void drawPolygon(int[] xs, int[] ys, int count) {
        counted("drawPolygon").drawPolygon(xs, ys, count);
    }

    @Override
    public void fillPolygon(int[] xs, int[] ys, int count) {
        counted("fillPolygon").fillPolygon(xs, ys, count);
    }

    @Override
    public void drawString(String text, int x, int y) {
        counted("drawString").drawString(text, x, y);
    }

    @Override
    public void drawString(AttributedCharacterIterator text, int x, int y) {
        counted("drawString").drawString(text, x, y);
    }

    @Override
    public boolean drawImage(Image image, int x, int y, ImageObserver observer) {
        return counted("drawImage").drawImage(image, x, y, observer);
    }

    @Override
    public boolean drawImage(Image image, int x, int y, Color behind, ImageObserver observer) {
        return counted("drawImage").drawImage(image, x, y, behind, observer);
    }

    @Override
    public boolean drawImage(Image image, int x, int y, int width, int height, ImageObserver observer) {
        return counted("drawImage").drawImage(image, x, y, width, height, observer);
    }

    @Override
    public boolean drawImage(Image image, int x, int y, int width, int height, Color behind, ImageObserver observer) {
        return counted("drawImage").drawImage(image, x, y, width, height, behind, observer);
    }

    @Override
    public boolean drawImage(Image image, int x1, int y1, int x2, int y2, int sx1, int sy1, int sx2, int sy2, ImageObserver observer) {
        return counted("drawImage").drawImage(image, x1, y1, x2, y2, sx1, sy1, sx2, sy2, observer);
    }

    @Override
    public boolean drawImage(Image image, int x1, int y1, int x2, int y2, int sx1, int sy1, int sx2, int sy2, Color behind, ImageObserver observer) {
        return counted("drawImage").drawImage(image, x1, y1, x2, y2, sx1, sy1, sx2, sy2, behind, observer);
    }
}
