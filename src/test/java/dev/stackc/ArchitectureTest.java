package dev.stackc;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.stackc.cli.Cli;
import dev.stackc.source.Internal;
import java.util.List;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final List<String> BOTTOM_TO_TOP = List.of(
            "source",
            "value",
            "net",
            "crypto",
            "python",
            "shell",
            "document",
            "schema",
            "filter",
            "template",
            "inventory",
            "vars",
            "project",
            "playbook",
            "stack",
            "policy",
            "check",
            "compiler",
            "review",
            "explore",
            "deploy",
            "scaffold",
            "lsp",
            "cli");
    static final JavaClasses PRODUCT = new ClassFileImporter()
            .importUrl(Cli.class.getProtectionDomain().getCodeSource().getLocation());

    @Test
    void aPackageUsesOnlyThoseBelowIt() {
        for (int i = 0; i < BOTTOM_TO_TOP.size() - 1; i++) {
            String[] above = BOTTOM_TO_TOP.stream()
                    .skip(i + 1L)
                    .map(name -> "dev.stackc." + name + "..")
                    .toArray(String[]::new);
            noClasses()
                    .that()
                    .resideInAPackage("dev.stackc." + BOTTOM_TO_TOP.get(i) + "..")
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(above)
                    .allowEmptyShould(true)
                    .check(PRODUCT);
        }
    }

    @Test
    void everyPackageHasAPlaceInTheOrder() {
        assertThat(PRODUCT.stream().map(type -> type.getPackageName().split("\\.", -1)[2]))
                .isSubsetOf(BOTTOM_TO_TOP);
    }

    @Test
    void everyPackageIsNullCheckedAndMarkedInternal() {
        assertThat(PRODUCT.stream().map(JavaClass::getPackage).distinct())
                .allMatch(each -> each.isAnnotatedWith(NullMarked.class) && each.isAnnotatedWith(Internal.class));
    }

    @Test
    void noPackagesFormACycle() {
        slices().matching("dev.stackc.(**)").should().beFreeOfCycles().check(PRODUCT);
    }

    @Test
    void onlyTheCommandLinePrintsOrExits() {
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.stackc.cli..")
                .should()
                .accessField(System.class, "out")
                .orShould()
                .accessField(System.class, "err")
                .orShould()
                .callMethod(System.class, "exit", int.class)
                .check(PRODUCT);
    }

    @Test
    void noStaticFieldIsAssignable() {
        fields().that().areStatic().should().beFinal().check(PRODUCT);
    }
}
