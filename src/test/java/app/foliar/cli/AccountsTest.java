package app.foliar.cli;

import static org.assertj.core.api.Assertions.assertThat;

import app.foliar.api.gate.Access;
import app.foliar.common.Settings;
import com.google.zxing.common.BitMatrix;
import com.google.zxing.qrcode.decoder.Decoder;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AccountsTest {
    @Test
    void thePrintedCodeReadsAsItsLink() throws Exception {
        String link = "https://foliar.example.org/signin.html#foliar-" + "x".repeat(43);
        List<String> lines = Accounts.code(link).lines().toList();
        BitMatrix modules = new BitMatrix(lines.getFirst().length() - 8);
        for (int y = 0; y < modules.getHeight(); y++) {
            for (int x = 0; x < modules.getWidth(); x++) {
                if ((y % 2 == 0 ? "▀█" : "▄█").indexOf(lines.get(2 + y / 2).charAt(4 + x)) >= 0) {
                    modules.set(x, y);
                }
            }
        }
        assertThat(new Decoder().decode(modules).getText()).isEqualTo(link);
    }

    @ParameterizedTest
    @CsvSource({
        "127.0.0.1,true",
        "localhost,true",
        "::1,true",
        "0.0.0.0,false",
        "::,false",
        "192.168.1.9,false",
        "127.example.org,false"
    })
    void onlyLoopbackMayGoWithoutSignIn(String host, boolean local) {
        assertThat(Access.isLocal(Settings.of(Map.of(), Path.of("target/nobody")), host))
                .isEqualTo(local);
    }
}
