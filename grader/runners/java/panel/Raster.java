package funfair.internal.panel;

import java.awt.Color;
import java.awt.Rectangle;
import java.awt.geom.RectangularShape;
import java.util.ArrayList;
import java.util.List;

/**
 * The pixels of a recording, for a program that reads them back. They show filled ovals and
 * rectangles, but no lines or text. Nothing is painted until a pixel is asked for.
 */
final class Raster {
    /** A shape that is yet to be painted. Without a colour it erases. */
    private record Patch(RectangularShape shape, Color color) {}

    private final List<Patch> waiting = new ArrayList<>();
    private Rectangle bounds = new Rectangle();
    private Color[][] rows;

    void resize(int width, int height) {
        bounds = new Rectangle(width, height);
        clear();
    }

    void clear() {
        waiting.clear();
        rows = null;
    }

    void fill(RectangularShape shape, Color color) {
        waiting.add(new Patch(shape, color));
    }

    /** The colour drawn at a pixel; null where the background shows. */
    Color at(int x, int y) {
        if (rows == null) rows = new Color[bounds.height][bounds.width];
        waiting.forEach(this::paint);
        waiting.clear();
        return rows[y][x];
    }

    private void paint(Patch patch) {
        Rectangle box = patch.shape().getBounds().intersection(bounds);
        for (int y = box.y; y < box.y + box.height; y++) {
            for (int x = box.x; x < box.x + box.width; x++) {
                if (patch.shape().contains(x + 0.5, y + 0.5)) rows[y][x] = patch.color();
            }
        }
    }
}
