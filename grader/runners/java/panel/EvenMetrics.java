package funfair.internal.panel;

import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.geom.Rectangle2D;

/** Measures text as if every letter were equally wide, so that no verdict depends on a machine's fonts. */
final class EvenMetrics extends FontMetrics {
    private static final long serialVersionUID = 1L;

    EvenMetrics(Font font) {
        super(font);
    }

    @Override
    public int getAscent() {
        return font.getSize();
    }

    @Override
    public int getDescent() {
        return font.getSize() / 4;
    }

    @Override
    public int charWidth(char letter) {
        return font.getSize() * 3 / 5;
    }

    @Override
    public int charWidth(int letter) {
        return charWidth('m');
    }

    @Override
    public int charsWidth(char[] letters, int offset, int count) {
        return count * charWidth('m');
    }

    @Override
    public Rectangle2D getStringBounds(String text, Graphics g) {
        return new Rectangle2D.Double(0, -getAscent(), stringWidth(text), getHeight());
    }
}
