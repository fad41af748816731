package app.foliar.photo;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.Set;

/** How a stored picture must be turned to stand upright. */
record Orientation(boolean transposed, boolean mirrored, boolean flipped) {
    static final Orientation UPRIGHT = new Orientation(false, false, false);

    /** From FFmpeg's display matrix, which is no bytes if there is none. */
    static Orientation ofMatrix(byte[] bytes) {
        IntBuffer matrix = ByteBuffer.wrap(Arrays.copyOf(bytes, 36))
                .order(ByteOrder.nativeOrder())
                .asIntBuffer();
        return new Orientation(
                matrix.get(1) != 0, matrix.get(0) + matrix.get(1) < 0, matrix.get(3) + matrix.get(4) < 0);
    }

    static Orientation ofExif(int value) {
        return new Orientation(
                Set.of(5, 6, 7, 8).contains(value),
                Set.of(2, 3, 7, 8).contains(value),
                Set.of(3, 4, 6, 7).contains(value));
    }

    /** The picture upright, with transparency flattened onto white. */
    Photo apply(BufferedImage stored) {
        BufferedImage flat = new BufferedImage(stored.getWidth(), stored.getHeight(), BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = flat.createGraphics();
        graphics.drawImage(stored, 0, 0, Color.WHITE, null);
        graphics.dispose();
        int[] pixels = ((DataBufferInt) flat.getRaster().getDataBuffer()).getData();
        int width = transposed ? flat.getHeight() : flat.getWidth();
        int height = transposed ? flat.getWidth() : flat.getHeight();
        ByteBuffer rgb = ByteBuffer.allocate(3 * pixels.length);
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                int column = transposed ? y : x;
                int row = transposed ? x : y;
                int pixel = pixels[
                        (flipped ? flat.getHeight() - 1 - row : row) * flat.getWidth()
                                + (mirrored ? flat.getWidth() - 1 - column : column)];
                rgb.put((byte) (pixel >> 16)).put((byte) (pixel >> 8)).put((byte) pixel);
            }
        }
        return new Photo(width, height, rgb.array());
    }
}
