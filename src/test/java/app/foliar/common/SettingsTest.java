package app.foliar.common;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SettingsTest {
    @TempDir
    Path home;

    @Test
    void defaults() {
        Settings settings = Settings.of(Map.of(), home);
        assertThat(settings.models()).isEqualTo(home.resolve(".cache/foliar"));
        assertThat(settings.adapter()).isEqualTo(settings.root().resolve("adapters/foliar"));
        assertThat(settings.device()).isEqualTo(Settings.Device.AUTO);
        assertThat(settings.threads()).isBetween(1, 8);
        assertThat(settings.home()).isEqualTo(home.resolve(".foliar"));
        assertThat(settings.neo4j()).isNull();
        assertThat(settings.postgres()).isNull();
        assertThat(settings.serving()).isEqualTo(new Settings.Serving(2, 32, 600, null));
        assertThat(settings.hubEndpoint()).hasToString("https://huggingface.co/");
        assertThat(settings.hubCache()).isEqualTo(home.resolve(".cache/huggingface/hub"));
    }

    @Test
    void variablesWinOverTheFile() throws IOException {
        Files.writeString(
                home.resolve("foliar.properties"),
                "\uFEFFfoliar.device = CPU \r\nfoliar.threads=3\r\nfoliar.models=~/m\r\n");
        Settings settings =
                Settings.of(Map.of("FOLIAR_HOME", home.toString(), "FOLIAR_THREADS", "5", "HF_HOME", "/hf"), home);
        assertThat(settings.device()).isEqualTo(Settings.Device.CPU);
        assertThat(settings.threads()).isEqualTo(5);
        assertThat(settings.models()).isEqualTo(home.resolve("m"));
        assertThat(settings.hubCache()).isEqualTo(Path.of("/hf/hub"));
    }

    @ParameterizedTest
    @CsvSource({"FOLIAR_DEVICE,gpu", "FOLIAR_THREADS,0"})
    void aBadValueIsNamed(String name, String value) {
        assertThatThrownBy(() -> Settings.of(Map.of(name, value), home)).hasMessageContainingAll(name, value);
    }

    @Test
    void neo4jHasDefaultsAndItsPasswordIsNeverPrinted() {
        Settings settings =
                Settings.of(Map.of("FOLIAR_NEO4J_URI", "bolt://localhost", "FOLIAR_NEO4J_PASSWORD", "hunter2"), home);
        assertThat(settings.neo4j()).isEqualTo(new Settings.Neo4j("bolt://localhost", "neo4j", "hunter2", "neo4j"));
        assertThat(settings.toString()).doesNotContain("hunter2");
    }

    @ParameterizedTest
    @CsvSource({"http://box:8000,http://box:8000/v1/", "https://box/api/v2/chat/completions,https://box/api/v2/"})
    void aLargerModelGetsNoPhotosByDefaultAndItsKeyIsNeverPrinted(String typed, URI meant) {
        Settings settings = Settings.of(
                Map.of("FOLIAR_LLM_URL", typed, "FOLIAR_LLM_MODEL", "big", "FOLIAR_LLM_API_KEY", "hunter2"), home);
        assertThat(settings.llm()).isEqualTo(new Settings.Llm(meant, "big", "hunter2", false, Duration.ofSeconds(60)));
        assertThat(settings.toString()).doesNotContain("hunter2");
        assertThatThrownBy(() -> Settings.of(Map.of("FOLIAR_LLM_URL", typed), home))
                .hasMessageContaining("FOLIAR_LLM_MODEL");
    }

    @Test
    void aBadAddressIsNamedButNotRepeated() {
        assertThatThrownBy(() -> Settings.of(Map.of("HF_ENDPOINT", "https://mirror?key=hunter2"), home))
                .hasMessageContaining("HF_ENDPOINT")
                .hasMessageNotContaining("hunter2");
    }

    @Test
    void aMisspeltSettingIsRefused() throws IOException {
        Files.writeString(home.resolve("foliar.properties"), "foliar.devise=cpu");
        assertThatThrownBy(() -> Settings.of(Map.of("FOLIAR_HOME", home.toString()), home))
                .hasMessageContaining("foliar.devise");
    }

    @Test
    void aDatabaseAddressMayCarryItsPasswordWhichIsNeverPrinted() {
        Settings settings = Settings.of(
                Map.of("FOLIAR_DATABASE_URL", "postgres://ann:hunter2+%40@db:5432/farm?sslmode=require"), home);
        assertThat(settings.postgres())
                .isEqualTo(new Settings.Postgres("jdbc:postgresql://db:5432/farm?sslmode=require", "ann", "hunter2+@"));
        assertThat(settings.toString()).doesNotContain("hunter2");
        assertThatThrownBy(() -> Settings.of(Map.of("FOLIAR_TLS_KEY", "key.pem"), home))
                .hasMessageContaining("FOLIAR_TLS_CERT");
    }
}
