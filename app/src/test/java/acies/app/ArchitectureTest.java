package acies.app;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static org.assertj.core.api.Assertions.assertThat;

import acies.engine.dice.SeededDice;
import acies.record.library.Library;
import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaField;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.lang.reflect.Field;
import java.util.List;
import java.util.UUID;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("acies");

    private static final String RULES = "acies.rules..";

    @Test
    void modulesUseOnlyThoseBeneathThem() {
        var modules = layeredArchitecture().consideringOnlyDependenciesInLayers();
        for (String module : List.of("engine", "table", "rules", "bots", "record", "lab", "app")) {
            modules = modules.layer(module).definedBy("acies." + module + "..");
        }
        modules = modules.whereLayer("engine").mayNotAccessAnyLayer();
        modules = modules.whereLayer("table").mayOnlyAccessLayers("engine");
        for (String module : List.of("rules", "bots", "record")) {
            modules = modules.whereLayer(module).mayOnlyAccessLayers("engine", "table");
        }
        modules.whereLayer("app").mayNotBeAccessedByAnyLayer().check(CLASSES);
    }

    @Test
    void ruleSystemsAreFoundOnlyAsServices() {
        noClasses()
                .that()
                .resideOutsideOfPackage(RULES)
                .should()
                .dependOnClassesThat()
                .resideInAPackage(RULES)
                .check(CLASSES);
    }

    /** What lies outside every system's package is common to several, and may use none of them either. */
    @Test
    void noRuleSystemUsesAnother() {
        List<String> systems = Library.standard().rulesets().stream()
                .map(ruleset -> ruleset.getClass().getPackageName() + "..")
                .toList();
        assertThat(systems).doesNotHaveDuplicates();
        for (String system : systems) {
            noClasses()
                    .that()
                    .resideOutsideOfPackage(system)
                    .should()
                    .dependOnClassesThat()
                    .resideInAPackage(system)
                    .check(CLASSES);
        }
        noClasses()
                .that()
                .resideOutsideOfPackage("acies.rules.simon..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("acies.rules.simon..")
                .check(CLASSES);
    }

    @Test
    void ruleCodeHasNoClockInputOutputOrGenerator() {
        noClasses()
                .that()
                .resideInAPackage(RULES)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(
                        "java.io..",
                        "java.nio..",
                        "java.net..",
                        "java.time..",
                        "java.util.concurrent..",
                        "org.apache.commons.rng..")
                .orShould()
                .dependOnClassesThat()
                .areAssignableTo(RandomGenerator.class)
                .orShould()
                .dependOnClassesThat()
                .belongToAnyOf(SeededDice.class, UUID.class, Thread.class, ThreadLocal.class, Runtime.class)
                .orShould()
                .dependOnClassesThat()
                .haveNameMatching("java\\.util\\.(Date|Calendar|Timer)")
                .orShould()
                .accessTargetWhere(DescribedPredicate.describe(
                        "the system is asked, or a number is drawn",
                        access -> access.getTargetOwner().isEquivalentTo(System.class)
                                ? !access.getName().equals("arraycopy")
                                : access.getTargetOwner().getPackageName().startsWith("java.")
                                        && access.getName().matches("random|shuffle")))
                .check(CLASSES);
    }

    @Test
    void ruleCodeHasNoMutableStatic() throws IllegalAccessException {
        fields().that()
                .areStatic()
                .and()
                .areDeclaredInClassesThat()
                .resideInAPackage(RULES)
                .should()
                .beFinal()
                .check(CLASSES);
        for (JavaClass type : CLASSES.that(JavaClass.Predicates.resideInAPackage(RULES))) {
            for (JavaField field : type.getFields()) {
                if (field.getModifiers().contains(JavaModifier.STATIC)
                        && !field.getName().contains("$")) {
                    Field reflected = field.reflect();
                    reflected.setAccessible(true);
                    assertThat(reflected.get(null).getClass().getName())
                            .as(field.getFullName())
                            .doesNotMatch("java\\.util\\.(Array|Linked|Hash|Tree|Enum|RegularEnum|Identity|Bit).*")
                            .doesNotStartWith("java.lang.StringBu");
                    assertThat(reflected.getType().isArray()
                                    && !field.getModifiers().contains(JavaModifier.PRIVATE))
                            .as("%s is an array that other classes can change", field.getFullName())
                            .isFalse();
                }
            }
        }
    }
}
