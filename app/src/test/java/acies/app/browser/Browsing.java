package acies.app.browser;

import static org.assertj.core.api.Assertions.assertThat;

import acies.app.server.Server;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.ReducedMotion;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.TestInfo;
import org.junit.jupiter.api.io.TempDir;

/** A real server and the system's Chromium. A test fails if its page logs an error, and leaves a screenshot. */
abstract class Browsing {
    private static final int PATIENCE_MS = 30_000;

    private static Server server;
    private static Playwright playwright;
    private static Browser browser;

    private final List<String> errors = new ArrayList<>();
    private final List<Page> pages = new ArrayList<>();

    @BeforeAll
    static void start(@TempDir Path data) {
        server = Server.start(Server.Settings.local(data));
        playwright = Playwright.create();
        browser = playwright
                .chromium()
                .launch(new BrowserType.LaunchOptions()
                        .setExecutablePath(chromium())
                        .setArgs(List.of("--disable-gpu")));
        PlaywrightAssertions.setDefaultAssertionTimeout(PATIENCE_MS);
    }

    @AfterAll
    static void stop() {
        playwright.close();
        server.close();
    }

    private static Path chromium() {
        String setting = System.getenv("CHROMIUM");
        if (setting != null) {
            return Path.of(setting);
        }
        return Arrays.stream(System.getenv("PATH").split(File.pathSeparator))
                .map(folder -> Path.of(folder, "chromium"))
                .filter(Files::isExecutable)
                .findFirst()
                .orElseThrow(() -> new IllegalStateException("Put chromium on the PATH, or its path in CHROMIUM"));
    }

    /** A desktop screen with the animations off, so that a piece is where it will stay. */
    static Browser.NewPageOptions desktop() {
        return new Browser.NewPageOptions().setViewportSize(1440, 900).setReducedMotion(ReducedMotion.REDUCE);
    }

    Screen open(Browser.NewPageOptions options) {
        return open(options, server.address());
    }

    /** Each page is a browser of its own, with nothing stored. */
    Screen open(Browser.NewPageOptions options, String address) {
        Page page = browser.newPage(options);
        pages.add(page);
        page.setDefaultTimeout(PATIENCE_MS);
        page.onPageError(errors::add);
        page.onConsoleMessage(message -> {
            if (message.type().equals("error") && !message.text().contains("ERR_INTERNET_DISCONNECTED")) {
                errors.add(message.text() + " at " + message.location());
            }
        });
        page.navigate(address);
        return new Screen(page);
    }

    @AfterEach
    void leave(TestInfo test) {
        String name = test.getDisplayName().replaceAll("[^\\w-]", "");
        pages.get(0).screenshot(new Page.ScreenshotOptions().setPath(Path.of("target", "screenshots", name + ".png")));
        pages.forEach(Page::close);
        assertThat(errors).isEmpty();
    }
}
