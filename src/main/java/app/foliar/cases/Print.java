package app.foliar.cases;

import app.foliar.photo.Flaw;
import app.foliar.photo.Photo;
import app.foliar.photo.PhotoDecoder;
import app.foliar.vision.Sighting;
import java.util.Optional;

/**
 * What is kept of a photo. The files are made anew from its pixels, so they hold no position or other metadata.
 *
 * @param sighting what the encoder made of the original, so that the case gets the same diagnosis when it is reopened
 * @param encoder tells that encoder from any other
 */
public record Print(byte[] jpeg, byte[] thumbnail, String sighting, String encoder) {
    private static final int SIDE = 2048;
    private static final int THUMBNAIL_SIDE = 240;

    public static Print of(byte[] file, Sighting sighting, String encoder) {
        Photo photo = PhotoDecoder.decode(file).fitted(SIDE);
        return new Print(
                photo.jpeg(0.9f),
                photo.fitted(THUMBNAIL_SIDE).jpeg(0.8f),
                sighting instanceof Sighting.Flawed(Flaw flaw) ? flaw.name() : Rows.json(sighting),
                encoder);
    }

    /** Nothing if another encoder is in use now. */
    public Optional<Sighting> seenBy(String current) {
        return Optional.of(sighting)
                .filter(_ -> encoder.equals(current))
                .map(stored -> stored.startsWith("{")
                        ? Rows.parse(stored, Sighting.Seen.class)
                        : new Sighting.Flawed(Flaw.valueOf(stored)));
    }
}
