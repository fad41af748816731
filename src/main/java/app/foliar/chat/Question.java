package app.foliar.chat;

import app.foliar.common.FoliarException;
import app.foliar.photo.PhotoDecoder;
import java.util.List;

/** What a user sends in one turn: words, photos of one plant, or both. */
public record Question(String text, List<byte[]> photos) {
    public static final int LONGEST_TEXT = 4000;

    public Question {
        if (text.isBlank() && photos.isEmpty()) {
            throw FoliarException.invalid("Send a question, a photo or both.");
        }
        if (text.length() > LONGEST_TEXT) {
            throw new FoliarException(
                    FoliarException.Code.CONTEXT_LENGTH_EXCEEDED,
                    "The question is over " + LONGEST_TEXT + " characters.");
        }
        PhotoDecoder.checkCount(photos.size());
    }
}
