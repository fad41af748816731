package app.foliar;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.junit.AnalyzeClasses;
import com.tngtech.archunit.junit.ArchTest;
import com.tngtech.archunit.lang.ArchRule;

@AnalyzeClasses(packages = "app.foliar", importOptions = ImportOption.DoNotIncludeTests.class)
class ArchitectureTest {
    @ArchTest
    static final ArchRule NO_CYCLES =
            slices().matching("app.foliar.(*)..").should().beFreeOfCycles();

    @ArchTest
    static final ArchRule CORE_KNOWS_NO_FRONT_DOOR = noClasses()
            .that()
            .resideOutsideOfPackages("app.foliar.api..", "app.foliar.cli")
            .should()
            .dependOnClassesThat()
            .resideInAnyPackage(
                    "jakarta..",
                    "io.quarkus.runtime..",
                    "io.quarkus.vertx..",
                    "io.quarkus.websockets..",
                    "io.vertx..",
                    "picocli..",
                    "app.foliar.api..",
                    "app.foliar.cli");

    @ArchTest
    static final ArchRule ONLY_DOWNLOADS_THE_LARGER_MODEL_AND_THE_BENCHMARK_CONNECT = noClasses()
            .that()
            .resideOutsideOfPackage("app.foliar.bench..")
            .and()
            .doNotHaveSimpleName("Hub")
            .and()
            .doNotHaveSimpleName("LargerModel")
            .should()
            .dependOnClassesThat()
            .haveNameMatching("java\\.net\\.(http\\..*|Socket|URL|.*URLConnection)");
}
