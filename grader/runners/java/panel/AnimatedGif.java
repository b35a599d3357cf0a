package funfair.internal.panel;

import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;

/** The first frames of an animation. They are kept only when Java runs with -Ddrawingpanel.animated. */
final class AnimatedGif {
    private static final int MOST_FRAMES = 100;
    private static final String FORMAT = "javax_imageio_gif_image_1.0";

    private record Still(BufferedImage picture, int milliseconds) {}

    private final List<Still> stills = new ArrayList<>();

    void add(BufferedImage picture, int milliseconds) {
        if (System.getProperty("drawingpanel.animated") != null && stills.size() < MOST_FRAMES) {
            stills.add(new Still(picture, milliseconds));
        }
    }

    /** Writes the frames, and then a last picture. */
    void save(File file, BufferedImage last) throws IOException {
        ImageWriter writer = ImageIO.getImageWritersByFormatName("gif").next();
        try (var bytes = Files.newOutputStream(file.toPath()); ImageOutputStream out = ImageIO.createImageOutputStream(bytes)) {
            writer.setOutput(out);
            writer.prepareWriteSequence(null);
            for (Still still : stills) {
                write(writer, still);
            }
            write(writer, new Still(last, 0));
            writer.endWriteSequence();
        } finally {
            writer.dispose();
        }
    }

    private static void write(ImageWriter writer, Still still) throws IOException {
        IIOMetadata details = writer.getDefaultImageMetadata(new ImageTypeSpecifier(still.picture()), null);
        IIOMetadataNode tree = (IIOMetadataNode) details.getAsTree(FORMAT);
        IIOMetadataNode timing = (IIOMetadataNode) tree.getElementsByTagName("GraphicControlExtension").item(0);
        timing.setAttribute("delayTime", String.valueOf(Math.min(0xffff, still.milliseconds() / 10)));
        details.setFromTree(FORMAT, tree);
        writer.writeToSequence(new IIOImage(still.picture(), null, details), null);
    }
}
