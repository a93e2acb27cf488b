package acies.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import acies.record.journal.Journal;
import acies.record.journal.Narrator;
import acies.record.save.SaveFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;

class ReportTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @MethodSource("acies.app.cli.PrintTest#rulesets")
    void aReportHasAMapOfEachTurnAndNeedsNoOtherFile(String ruleset) throws IOException {
        Path save = folder.resolve("game.json");
        JsonNode battle = Run.json("battle --seed 987654321 " + ruleset + "-mirror --save", save);
        Run.of("report", save).succeeded();
        String html = Files.readString(folder.resolve("game.html"));
        Journal journal = SaveFile.read(save);
        assertThat(html.split("<svg", -1)).hasSize(battle.get("turns").asInt() + 2);
        assertThat(html)
                .contains(Narrator.verdict(journal.verdict(), journal.heading()), "advanced", "Above par")
                .doesNotContain("src=", "href=", "url(", "<script", "987654321", "Left out");
    }

    @Test
    void namesStayTextInBothForms() throws IOException {
        Path save = folder.resolve("game.json");
        Path pdf = folder.resolve("game.pdf");
        Path html = folder.resolve("game.html");
        Run.json("battle --seed 1 --bots rush", Run.file(folder, "s.yaml", PrintTest.SCENARIO), "--save", save);
        Run.of("report --paper letter", save, "-o", pdf, "-o", html).succeeded();
        assertThat(Files.readString(html)).contains("&lt;i&gt;éclaireurs").doesNotContain("<i>");
        Pdf read = Pdf.read(pdf);
        assertThat(read.width()).isEqualTo(216);
        assertThat(read.text()).contains("Λεῦκτρα", PrintTest.GREEK, PrintTest.AWKWARD, "yet to arrive");
    }

    @Test
    void whatIsNotASaveOrAReportIsRefused() {
        Path save = folder.resolve("game.json");
        Run.of("report", Run.file(folder, "s.yaml", PrintTest.SCENARIO)).refused("s.yaml", "not a save");
        Run.json("battle marathon --seed 1 --save", save);
        Run.of("report", save, "-o", save).refused("must end in .html or .pdf");
    }
}
