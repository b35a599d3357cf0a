package funfair.internal.panel;

import funfair.internal.harness.Screen;
import java.awt.Color;
import java.awt.Image;
import java.awt.font.GlyphVector;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.awt.image.BufferedImageOp;
import java.awt.image.ImageObserver;
import java.awt.image.RenderedImage;
import java.awt.image.renderable.RenderableImage;
import java.text.AttributedCharacterIterator;

/** The layer of a recording pen for pictures. It notes that one was drawn, but not what it shows. */
abstract class ImagePen extends PlacedPen {
    private boolean image() {
        Screen.draw("drawImage", ink, null);
        return true;
    }

    @Override
    public boolean drawImage(Image image, int x, int y, ImageObserver observer) {
        return image();
    }

    @Override
    public boolean drawImage(Image image, int x, int y, Color behind, ImageObserver observer) {
        return image();
    }

    @Override
    public boolean drawImage(Image image, int x, int y, int width, int height, ImageObserver observer) {
        return image();
    }

    @Override
    public boolean drawImage(Image image, int x, int y, int width, int height, Color behind, ImageObserver observer) {
        return image();
    }

    @Override
    public boolean drawImage(Image image, int x1, int y1, int x2, int y2, int sx1, int sy1, int sx2, int sy2, ImageObserver observer) {
        return image();
    }

    @Override
    public boolean drawImage(Image image, int x1, int y1, int x2, int y2, int sx1, int sy1, int sx2, int sy2, Color behind, ImageObserver observer) {
        return image();
    }

    @Override
    public boolean drawImage(Image image, AffineTransform at, ImageObserver observer) {
        return image();
    }

    @Override
    public void drawImage(BufferedImage image, BufferedImageOp filter, int x, int y) {
        image();
    }

    @Override
    public void drawRenderedImage(RenderedImage image, AffineTransform at) {
        image();
    }

    @Override
    public void drawRenderableImage(RenderableImage image, AffineTransform at) {
        image();
    }

    @Override
    public void drawGlyphVector(GlyphVector glyphs, float x, float y) {
        image();
    }

    @Override
    public void drawString(AttributedCharacterIterator text, int x, int y) {
        image();
    }

    @Override
    public void drawString(AttributedCharacterIterator text, float x, float y) {
        image();
    }

    @Override
    public void copyArea(int x, int y, int width, int height, int dx, int dy) {
        image();
    }
}
