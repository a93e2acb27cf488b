package acies.app.wire;

import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class WireTypesTest {
    /** The records of acies.app.wire go to web/src/wire.ts, those of acies.app.lab.wire to web/src/lab/wire.ts. */
    @Test
    void thePagesTypesMatchTheRecords() throws IOException {
        Map<String, List<Class<?>>> wires = new ClassFileImporter()
                .withImportOption(new ImportOption.DoNotIncludeTests()).importPackages("acies.app").stream()
                        .filter(type -> type.isRecord() && type.getPackageName().endsWith(".wire"))
                        .<Class<?>>map(JavaClass::reflect)
                        .collect(groupingBy(Class::getPackageName));
        assertThat(wires).containsKey(View.class.getPackageName());
        for (var wire : wires.entrySet()) {
            Path types = Path.of(wire.getKey().replace('.', '/').replace("acies/app", "../web/src") + ".ts");
            String generated = TypeScript.of(wire.getKey(), wire.getValue());
            if (Boolean.getBoolean("wire.write")) {
                Files.writeString(types, generated);
            }
            assertThat(Files.readString(types))
                    .as(
                            "%s is stale. Regenerate it with: mvn -pl app -am test -Dtest=WireTypesTest -Dwire.write",
                            types)
                    .isEqualToNormalizingNewlines(generated);
        }
    }
}
