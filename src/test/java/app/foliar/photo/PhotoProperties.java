package app.foliar.photo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import app.foliar.common.FoliarException;
import app.foliar.common.FoliarException.Code;
import java.io.IOException;
import java.util.Arrays;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;

class PhotoProperties {
    @Provide
    Arbitrary<String> files() {
        return Arbitraries.of(PhotoDecoderTest.ENCODINGS);
    }

    @Property(seed = "1", tries = 100)
    void damagedBytesGiveAPhotoOrAClearError(
            @ForAll("files") String name,
            @ForAll @IntRange(max = 2000) int place,
            @ForAll boolean inHeader,
            @ForAll byte value)
            throws IOException {
        byte[] file = PhotoDecoderTest.fixture(name);
        file[inHeader ? place : (int) (place / 2001.0 * file.length)] = value;
        try {
            assertThat(PhotoDecoder.decode(file).rgb()).isNotEmpty();
        } catch (FoliarException e) {
            assertThat(e.code()).isIn(Code.INVALID_PHOTO, Code.TOO_LARGE);
        }
    }

    @Property(seed = "1", tries = 100)
    void aFileCutAnywhereIsRefused(@ForAll("files") String name, @ForAll @IntRange(min = 1, max = 80) int percent)
            throws IOException {
        byte[] whole = PhotoDecoderTest.fixture(name);
        assertThatThrownBy(() -> PhotoDecoder.decode(Arrays.copyOf(whole, whole.length * percent / 100)))
                .hasMessageContaining("cut off");
    }
}
