package dev.cronglot;

import static com.tngtech.archunit.base.DescribedPredicate.alwaysTrue;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.cronglot.lint.Severity;
import dev.cronglot.lint.Trap;
import java.util.List;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    /** From the top. A package may use those in its own layer and below. */
    private static final List<List<String>> LAYERS = List.of(
            List.of(".migrate"),
            List.of(".crontab", ".convert", ".explain", ".scheduler"),
            List.of(".lint"),
            List.of("", ".internal.schedule"),
            List.of(".internal.dialects", ".internal.english", ".internal.sentences"),
            List.of(".syntax", ".internal.parser"),
            List.of(".internal.search"),
            List.of(".internal.pattern"),
            List.of(".calendar", ".text"));

    /** The dialects report with these two enums, which use nothing else. */
    private static final DescribedPredicate<JavaClass> VOCABULARY = belongToAnyOf(Trap.class, Severity.class);

    private static final JavaClasses CORE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.cronglot");

    private static int layerOf(JavaClass type) {
        String name = type.getPackageName().substring("dev.cronglot".length());
        return LAYERS.indexOf(LAYERS.stream()
                .filter(layer -> layer.contains(name))
                .findFirst()
                .orElseThrow());
    }

    @Test
    void importsPointDownwards() {
        assertThat(CORE.stream().flatMap(type -> type.getDirectDependenciesFromSelf().stream()))
                .filteredOn(
                        use -> CORE.contain(use.getTargetClass().getName()) && !VOCABULARY.test(use.getTargetClass()))
                .isNotEmpty()
                .allMatch(use -> layerOf(use.getOriginClass()) <= layerOf(use.getTargetClass()));
    }

    @Test
    void onlyAPublicFaceAndWhatIsBehindItUseEachOther() {
        slices().matching("(**)")
                .should()
                .beFreeOfCycles()
                .ignoreDependency(alwaysTrue(), VOCABULARY)
                .ignoreDependency(resideInAPackage("..syntax"), resideInAPackage("..internal.parser"))
                .ignoreDependency(resideInAPackage("dev.cronglot"), resideInAPackage("..internal.schedule"))
                .check(CORE);
    }

    @Test
    void noPublicSignatureShowsAnInternalType() {
        assertThat(CORE.stream()
                        .filter(type -> !type.getPackageName().contains(".internal")
                                && type.getModifiers().contains(JavaModifier.PUBLIC))
                        .flatMap(type -> type.getMembers().stream())
                        .filter(member -> member.getModifiers().contains(JavaModifier.PUBLIC))
                        .flatMap(member -> member.getAllInvolvedRawTypes().stream()))
                .isNotEmpty()
                .noneMatch(type -> type.getPackageName().startsWith("dev.cronglot.internal"));
    }
}
