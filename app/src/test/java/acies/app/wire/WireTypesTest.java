package acies.app.wire;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class WireTypesTest {
    private static final Path TYPES = Path.of("..", "web", "src", "wire.ts");

    @Test
    void thePagesTypesMatchTheRecords() throws IOException {
        List<Class<?>> records = new ClassFileImporter()
                .withImportOption(new ImportOption.DoNotIncludeTests()).importPackagesOf(View.class).stream()
                        .filter(JavaClass::isRecord)
                        .<Class<?>>map(JavaClass::reflect)
                        .toList();
        String generated = TypeScript.of(records);
        if (Boolean.getBoolean("wire.write")) {
            Files.writeString(TYPES, generated);
        }

        assertThat(Files.readString(TYPES))
                .as("web/src/wire.ts is stale. Regenerate it with: mvn -pl app -am test -Dtest=WireTypesTest"
                        + " -Dwire.write")
                .isEqualToNormalizingNewlines(generated);
    }
}
