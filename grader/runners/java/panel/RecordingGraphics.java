package funfair.internal.panel;

import funfair.internal.harness.Screen;
import java.awt.Polygon;
import java.awt.Shape;
import java.awt.geom.Arc2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;

/** Records drawing in the panel's own pixels. Whatever looks like an oval is recorded as one. */
final class RecordingGraphics extends ImagePen {
    private final Raster raster;

    RecordingGraphics(Raster raster) {
        this.raster = raster;
    }

    @Override
    public void fillOval(int x, int y, int width, int height) {
        box("fillOval", x, y, width, height);
    }

    @Override
    public void drawOval(int x, int y, int width, int height) {
        box("drawOval", x, y, width, height);
    }

    @Override
    public void fillRect(int x, int y, int width, int height) {
        box("fillRect", x, y, width, height);
    }

    @Override
    public void drawRect(int x, int y, int width, int height) {
        box("drawRect", x, y, width, height);
    }

    @Override
    public void clearRect(int x, int y, int width, int height) {
        box("clearRect", x, y, width, height);
    }

    @Override
    public void fillArc(int x, int y, int width, int height, int start, int extent) {
        fill(new Arc2D.Double(x, y, width, height, start, extent, Arc2D.PIE));
    }

    @Override
    public void fillRoundRect(int x, int y, int width, int height, int arcWidth, int arcHeight) {
        fill(new RoundRectangle2D.Double(x, y, width, height, arcWidth, arcHeight));
    }

    @Override
    public void fillPolygon(int[] xs, int[] ys, int count) {
        fill(new Polygon(xs, ys, count));
    }

    @Override
    public void drawArc(int x, int y, int width, int height, int start, int extent) {
        draw(new Arc2D.Double(x, y, width, height, start, extent, Arc2D.PIE));
    }

    @Override
    public void drawRoundRect(int x, int y, int width, int height, int arcWidth, int arcHeight) {
        draw(new RoundRectangle2D.Double(x, y, width, height, arcWidth, arcHeight));
    }

    @Override
    public void drawPolygon(int[] xs, int[] ys, int count) {
        draw(new Polygon(xs, ys, count));
    }

    @Override
    public void drawPolyline(int[] xs, int[] ys, int count) {
        for (int i = 1; i < count; i++) drawLine(xs[i - 1], ys[i - 1], xs[i], ys[i]);
    }

    @Override
    public void drawLine(int x1, int y1, int x2, int y2) {
        points("drawLine", null, x1, y1, x2, y2);
    }

    @Override
    public void drawString(String text, int x, int y) {
        drawString(text, (float) x, (float) y);
    }

    @Override
    public void drawString(String text, float x, float y) {
        if (text == null) throw new NullPointerException("drawString needs a String, but was given null.");
        points("drawString", text, x, y);
    }

    @Override
    public void fill(Shape shape) {
        shape("fill", shape);
    }

    @Override
    public void draw(Shape shape) {
        if (shape instanceof Line2D line) {
            points("drawLine", null, line.getX1(), line.getY1(), line.getX2(), line.getY2());
        } else {
            shape("draw", shape);
        }
    }

    private static boolean isOval(Shape shape) {
        if (shape instanceof Arc2D arc) return Math.abs(arc.getAngleExtent()) >= 360;
        if (shape instanceof RoundRectangle2D round) {
            return round.getArcWidth() >= round.getWidth() && round.getArcHeight() >= round.getHeight();
        }
        return shape instanceof Ellipse2D;
    }

    private void shape(String verb, Shape shape) {
        String kind = isOval(shape) ? "Oval" : shape instanceof Rectangle2D ? "Rect" : "";
        Rectangle2D bounds = shape.getBounds2D();
        box(verb + kind, bounds.getX(), bounds.getY(), bounds.getWidth(), bounds.getHeight());
    }

    /** A transform moves the box's centre and stretches its sides. The box stays upright. */
    private void box(String op, double x, double y, double width, double height) {
        double[] centre = {x + width / 2, y + height / 2};
        transform.transform(centre, 0, centre, 0, 1);
        double wide = width * Math.hypot(transform.getScaleX(), transform.getShearY());
        double high = height * Math.hypot(transform.getScaleY(), transform.getShearX());
        double left = centre[0] - wide / 2;
        double top = centre[1] - high / 2;
        record(op, null, left, top, wide, high);
        switch (op) {
            case "fillOval" -> raster.fill(new Ellipse2D.Double(left, top, wide, high), getColor());
            case "fillRect" -> raster.fill(new Rectangle2D.Double(left, top, wide, high), getColor());
            case "clearRect" -> raster.fill(new Rectangle2D.Double(left, top, wide, high), null);
            default -> {}
        }
    }

    private void points(String op, String text, double... coordinates) {
        transform.transform(coordinates, 0, coordinates, 0, coordinates.length / 2);
        record(op, text, coordinates);
    }

    /** Rounding hides the noise of a transform. Java draws nothing where a number is not finite. */
    private void record(String op, String text, double... numbers) {
        for (int i = 0; i < numbers.length; i++) {
            if (!Double.isFinite(numbers[i])) return;
            numbers[i] = Math.rint(numbers[i] * 1024) / 1024;
        }
        Screen.draw(op, ink, text, numbers);
    }
}
