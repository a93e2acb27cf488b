package acies.app.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Download;
import com.microsoft.playwright.Page;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;

class PrintBrowserTest extends Browsing {
    @Test
    void aScenariosSheetsAreChosenProofedAndDownloaded() throws IOException {
        Page page = open(desktop()).page();
        page.locator("nav").getByText("Print").click();
        assertThat(page.locator(".press-proof img")).hasCount(2);
        page.getByLabel("Letter").check();
        page.locator("select:has(optgroup)").selectOption("scenario/marathon");
        page.getByLabel("Base labels").uncheck();
        page.getByLabel("Quick reference").uncheck();
        assertThat(page.locator(".press [role=status]")).hasText("3 pages");
        Download download =
                page.waitForDownload(() -> page.getByText("Download PDF").click());
        Assertions.assertThat(download.suggestedFilename()).isEqualTo("Marathon.pdf");
        Assertions.assertThat(Files.readString(download.path(), StandardCharsets.ISO_8859_1))
                .startsWith("%PDF");
    }
}
